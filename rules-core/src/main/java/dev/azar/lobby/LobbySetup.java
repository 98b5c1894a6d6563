package dev.azar.lobby;

import java.util.Optional;

/**
 * How a replay of the lobby starts.
 *
 * @param regulars whether they are provisioned
 * @param game if given, a room is open for it from the start, and sampled rooms play it too
 * @param seats of that room
 */
public record LobbySetup(boolean regulars, Optional<String> game, int seats) {}
