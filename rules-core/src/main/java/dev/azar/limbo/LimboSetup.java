package dev.azar.limbo;

/** How a replay of Limbo starts. Limbo starts empty, so there is nothing to choose. */
public record LimboSetup() {}
