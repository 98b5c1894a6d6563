package dev.azar.limbo;

import com.google.common.collect.ImmutableSortedMap;

/**
 * How many are down there, with no names and no positions.
 *
 * @param byCircle active players, for each circle that has any
 */
public record Presence(
    ImmutableSortedMap<Integer, Integer> byCircle, int total, int recentDeaths) {}
