package dev.azar.duel;

import dev.azar.kernel.Seat;
import java.util.OptionalInt;

/**
 * A finished duel, scored for its winner. The starchips are those of the rank.
 *
 * @param drop the card that the player wins from a rival; empty if seat 1 won, or is a person
 */
public record Victory(Seat winner, Ending ending, int score, Rank rank, OptionalInt drop) {}
