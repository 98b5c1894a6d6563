package dev.azar.kernel;

/**
 * The first step at which a replay and the rules disagree.
 *
 * @param step counted from 1
 * @param cause what differs, as a sentence
 */
public record Divergence(int step, String cause) {}
