package dev.azar.sim;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;

/**
 * What a run found for a {@link Series}: at each step, the mean and the distribution of the trials
 * that recorded it. A step or a group that no trial recorded is left out.
 *
 * @param unit what one step is, such as {@code day}
 * @param points those of the whole run, by step
 * @param groups those of each group, by the group's name
 */
public record Trajectory(
    String label,
    String unit,
    ImmutableSortedMap<Integer, Estimate> points,
    ImmutableMap<String, ImmutableSortedMap<Integer, Estimate>> groups) {}
