package dev.azar.loot;

import com.google.common.collect.ImmutableSortedMap;
import java.util.OptionalLong;

/**
 * How many pulls a goal takes, exactly. A quantile is the first count whose cumulative chance
 * reaches its level.
 *
 * @param max the most that it can take; empty if bad luck can last for ever
 * @param reached the chance to be done within the pulls that were asked about
 * @param curve the chance to be done within so many pulls, at up to 255 evenly spaced counts that
 *     cover all but about the unluckiest 0.1%
 */
public record LootForecast(
    double mean,
    long p50,
    long p90,
    long p99,
    OptionalLong max,
    double reached,
    ImmutableSortedMap<Long, Double> curve) {}
