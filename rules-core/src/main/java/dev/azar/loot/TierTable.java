package dev.azar.loot;

import static dev.azar.kernel.Draws.MILLION;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Rng;
import java.util.List;

/** One tier, ready to roll. The step and the analysis both take their chances from here. */
final class TierTable {
  private static final Rng.Label FEATURED = Rng.label("loot.featured");
  private static final Rng.Label ITEM = Rng.label("loot.item");
  private static final int NEVER = Integer.MAX_VALUE;

  private final Tier tier;
  private final List<Item> items;
  private final String id;
  private final boolean last;
  private final int chance;
  private final int softFrom;
  private final int softStep;
  private final long certainAt;
  private final int featured;
  private final int guaranteeAfter;

  private final DropList featuredDrops;
  private final DropList otherDrops;

  TierTable(Tier tier, List<Item> items, boolean last) {
    this.tier = tier;
    this.items = items;
    this.id = tier.id();
    this.last = last;
    this.chance = last ? MILLION : tier.chance().orElseThrow();
    this.softFrom = tier.softFrom().orElse(NEVER);
    this.softStep = tier.softStep().orElse(0);
    this.certainAt =
        tier.hardAt().isPresent() || softStep > 0 ? tier.fullAfter() + 1L : Long.MAX_VALUE;
    this.featured = tier.featured().orElse(0);
    this.guaranteeAfter = tier.guaranteeAfter().orElse(NEVER);
    this.featuredDrops = new DropList(tier.id(), true, items);
    this.otherDrops = new DropList(tier.id(), false, items);
  }

  static boolean isAlwaysFeatured(Tier tier) {
    return tier.featured().orElse(0) == MILLION || tier.guaranteeAfter().orElse(NEVER) == 0;
  }

  Tier tier() {
    return tier;
  }

  String id() {
    return id;
  }

  boolean isLast() {
    return last;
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
    return (isFeatured ? featuredDrops : otherDrops).totalWeight();
  }

  /** Decides whether a drop of this tier is featured, and then which item it is. */
  ImmutableList<Drop> roll(int missed, Rng rolls) {
    int chance = featuredChance(missed);
    boolean isFeatured = chance > 0 && rolls.fork(FEATURED).draws().ppm(chance);
    DropList drops = isFeatured ? featuredDrops : otherDrops;
    return drops.draw(rolls.fork(ITEM).draws());
  }
}
