package dev.azar.loot;

/** A player who pulls until a goal is reached: the state of the game {@code loot}. */
public record Chase(Goal goal, Luck luck) {}
