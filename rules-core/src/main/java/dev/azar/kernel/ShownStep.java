package dev.azar.kernel;

import com.google.common.collect.ImmutableList;

/**
 * One step of a match as a seat or a spectator was shown it.
 *
 * @param step its number, from 1
 * @param events in their stored form
 */
public record ShownStep(int step, ImmutableList<String> events) {}
