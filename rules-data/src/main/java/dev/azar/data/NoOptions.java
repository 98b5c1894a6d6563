package dev.azar.data;

/** The options of a game or a scenario that has none. */
public record NoOptions() {}
