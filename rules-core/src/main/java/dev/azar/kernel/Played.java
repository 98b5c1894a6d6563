package dev.azar.kernel;

/** An action, by its id, and the seat that took it. */
public record Played(Seat seat, String action) {}
