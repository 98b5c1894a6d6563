package dev.azar.purgatory;

/** A roll that the player may take or decline: for whom, and the sum that it needs. */
public record Offer(Identity identity, int needs) {}
