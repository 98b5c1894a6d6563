package dev.azar.kernel;

/** The name of a game's rules and their version, which only the fix of a wrong result raises. */
public record RulesId(String name, int version) {}
