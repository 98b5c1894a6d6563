package dev.azar.loot;

import com.google.common.collect.ImmutableSortedMap;
import dev.azar.kernel.Rng;

/**
 * A goal, and the pity that the player has already built up.
 *
 * @param since the pulls since each tier dropped
 * @param missed each tier's drops in a row that were not featured
 */
public record LootSetup(
    Goal goal,
    ImmutableSortedMap<String, Integer> since,
    ImmutableSortedMap<String, Integer> missed) {

  /** Returns the player as they begin. */
  public Luck start(LootTable table, Rng seed) {
    return table.start(seed, since, missed);
  }
}
