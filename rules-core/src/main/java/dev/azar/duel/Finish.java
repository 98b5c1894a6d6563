package dev.azar.duel;

import dev.azar.kernel.Seat;

/** Who won a duel, and how. */
public record Finish(Seat winner, Ending ending) {}
