package dev.azar.purgatory;

/** What a duel against Death starts from. */
public record ArenaSetup(Champion player) {}
