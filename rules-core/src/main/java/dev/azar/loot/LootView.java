package dev.azar.loot;

import com.google.common.collect.ImmutableList;

/** What the player sees: everything but the luck to come. */
public record LootView(Goal goal, long pulls, long spent, ImmutableList<Row> tiers) {
  /**
   * One tier, as the next pull will find it.
   *
   * @param since the pulls since its counter was emptied; 0 for the last tier
   * @param chancePpm its chance on that pull
   * @param featuredPpm the chance that its next drop is featured
   */
  public record Row(String tier, long since, int chancePpm, int featuredPpm) {}
}
