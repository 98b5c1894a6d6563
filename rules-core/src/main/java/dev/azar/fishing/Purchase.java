package dev.azar.fishing;

/** The event of buying bait: which, how many, and the coins paid for all of it. */
public record Purchase(int bait, int count, long coins) {}
