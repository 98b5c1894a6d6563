package dev.azar.lobby;

import dev.azar.kernel.Match;
import dev.azar.kernel.Seat;

/**
 * One player's place in a match, for the host to ask for {@link Match#view} and {@link
 * Match#legal}.
 *
 * @param seat in the match, which differs from the seat in a room of several tables
 */
public record Sitting(Match match, Seat seat) {}
