package dev.azar.loot;

import com.google.common.collect.ImmutableMap;

/**
 * Odds to show a player, each a share of all pulls from 0 to 1, by id and from the best tier down.
 *
 * @param tiers these sum to 1
 * @param featured the featured drops of each tier that has them
 */
public record LootOdds(
    ImmutableMap<String, Double> tiers,
    ImmutableMap<String, Double> featured,
    ImmutableMap<String, Double> items) {}
