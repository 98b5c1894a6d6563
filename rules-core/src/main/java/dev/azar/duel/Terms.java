package dev.azar.duel;

import java.util.OptionalInt;

/**
 * What stays fixed through a duel, and both seats know.
 *
 * @param rival the rival in seat 1, whose window and sight that seat has; empty for a person
 * @param lockedTerrain the terrain that returns as each turn of seat 1 starts
 */
public record Terms(OptionalInt rival, OptionalInt lockedTerrain) {}
