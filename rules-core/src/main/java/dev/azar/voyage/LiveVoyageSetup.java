package dev.azar.voyage;

/** How a live voyage starts: the player's id on the boards, and their rod, from 1. */
public record LiveVoyageSetup(String player, int rod) {}
