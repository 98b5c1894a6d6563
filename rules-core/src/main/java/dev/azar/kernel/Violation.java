package dev.azar.kernel;

import com.google.common.collect.ImmutableList;

/**
 * A law that a game broke, with the actions that lead there.
 *
 * @param detail what went wrong, as a sentence
 * @param actions the legal actions that lead from the start to the state where it breaks
 */
public record Violation(Law law, String detail, ImmutableList<Played> actions) {}
