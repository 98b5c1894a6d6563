package dev.azar.loot;

import static dev.azar.kernel.Draws.MILLION;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.azar.kernel.Rng;
import dev.azar.kernel.WeightedTable;
import java.util.List;
import java.util.Optional;

/** One tier, ready to roll. The step and the analysis both take their chances from here. */
final class TierTable {
  private static final Rng.Label FEATURED = Rng.label("loot.featured");
  private static final Rng.Label ITEM = Rng.label("loot.item");
  private static final int NEVER = Integer.MAX_VALUE;

  private final Tier tier;
  private final List<Item> items;
  private final int chance;
  private final int softFrom;
  private final int softStep;
  private final long certainAt;
  private final int featured;
  private final int guaranteeAfter;

  /** Each drop is made once, as the list of events that a step gives. */
  private final WeightedTable<ImmutableList<Drop>> featuredDrops;

  private final WeightedTable<ImmutableList<Drop>> otherDrops;

  TierTable(Tier tier, List<Item> items, boolean last) {
    this.tier = tier;
    this.items = items;
    this.chance = last ? MILLION : tier.chance().orElseThrow();
    this.softFrom = tier.softFrom().orElse(NEVER);
    this.softStep = tier.softStep().orElse(0);
    this.certainAt =
        tier.hardAt().isPresent() || softStep > 0 ? tier.fullAfter() + 1L : Long.MAX_VALUE;
    this.featured = tier.featured().orElse(0);
    this.guaranteeAfter = tier.guaranteeAfter().orElse(NEVER);
    this.featuredDrops = drops(true);
    this.otherDrops = drops(false);
  }

  private WeightedTable<ImmutableList<Drop>> drops(boolean isFeatured) {
    List<Item> side =
        items.stream().filter(item -> item.featured() == isFeatured && item.weight() > 0).toList();
    if (side.isEmpty()) {
      Drop bare = new Drop(tier.id(), isFeatured, Optional.empty());
      return WeightedTable.of(List.of(ImmutableList.of(bare)), drop -> 1);
    }
    ImmutableMap<ImmutableList<Drop>, Item> byDrop =
        Maps.uniqueIndex(
            side,
            item -> ImmutableList.of(new Drop(tier.id(), isFeatured, Optional.of(item.id()))));
    return WeightedTable.of(byDrop.keySet(), drop -> requireNonNull(byDrop.get(drop)).weight());
  }

  static boolean isAlwaysFeatured(Tier tier) {
    return tier.featured().orElse(0) == MILLION || tier.guaranteeAfter().orElse(NEVER) == 0;
  }

  Tier tier() {
    return tier;
  }

  String id() {
    return tier.id();
  }

  List<Item> items() {
    return items;
  }

  boolean hasGuarantee() {
    return guaranteeAfter != NEVER;
  }

  /** Returns what the tier asks for, in ppm, after so many pulls without it. */
  int share(long since) {
    long counter = since + 1;
    if (counter >= certainAt) {
      return MILLION;
    }
    return counter < softFrom ? chance : chance + softStep * (int) (counter - softFrom + 1);
  }

  /** Returns the chance, in ppm, that a drop is featured after so many that were not. */
  int featuredChance(int missed) {
    return missed >= guaranteeAfter ? MILLION : featured;
  }

  int missedAfter(int missed, boolean wasFeatured) {
    return wasFeatured || !hasGuarantee() ? 0 : missed + 1;
  }

  /** Returns the share of the tier's drops that are featured in the long run. */
  double featuredInTheLongRun() {
    double chance = featured / (double) MILLION;
    if (!hasGuarantee()) {
      return chance;
    }
    double drops = 1;
    for (int missed = 0; missed < guaranteeAfter; missed++) {
      drops = 1 + (1 - chance) * drops;
    }
    return 1 / drops;
  }

  /**
   * Returns the sum of the weights of the featured items, or of the others; 1 if there are none.
   */
  int totalWeight(boolean isFeatured) {
    return (isFeatured ? featuredDrops : otherDrops).total();
  }

  /** Decides whether a drop of this tier is featured, and then which item it is. */
  ImmutableList<Drop> roll(int missed, Rng rolls) {
    int chance = featuredChance(missed);
    boolean isFeatured = chance > 0 && rolls.fork(FEATURED).draws().ppm(chance);
    return (isFeatured ? featuredDrops : otherDrops).draw(rolls.fork(ITEM).draws());
  }
}
