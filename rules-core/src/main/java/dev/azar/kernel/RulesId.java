package dev.azar.kernel;

/**
 * The name and the version of a game's rules. Only the fix of a wrong result raises the version.
 */
public record RulesId(String name, int version) {}
