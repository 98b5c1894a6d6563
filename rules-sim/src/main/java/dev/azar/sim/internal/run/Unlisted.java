package dev.azar.sim.internal.run;

/**
 * Marks a scenario that only a command runs. It is registered so that a Spark executor can find it,
 * and is left out of the list of scenarios.
 */
public interface Unlisted {}
