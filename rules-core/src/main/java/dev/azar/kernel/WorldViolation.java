package dev.azar.kernel;

import com.google.common.collect.ImmutableList;

/**
 * A law that a world broke.
 *
 * @param detail what went wrong, as a sentence
 * @param commands in their stored form, those that lead from the start to the state where it breaks
 */
public record WorldViolation(Law law, String detail, ImmutableList<World.Timed<String>> commands) {}
