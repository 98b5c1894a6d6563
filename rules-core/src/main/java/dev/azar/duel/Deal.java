package dev.azar.duel;

/** Both decks as a duel starts, each from the top: its first cards are the first hand. */
public record Deal(Cards player, Cards rival) {}
