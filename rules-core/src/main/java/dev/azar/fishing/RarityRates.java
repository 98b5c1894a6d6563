package dev.azar.fishing;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.azar.kernel.Draws;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.LongToDoubleFunction;
import java.util.function.ToDoubleFunction;

/**
 * The share of fish of each rarity at a steady luck, with pity. A mythic empties every meter, and
 * between two mythics a legendary empties the rest: three renewal processes, one inside another.
 *
 * @param metered each rarity that has a meter; none if the pack has no pity
 */
record RarityRates(Odds odds, ImmutableList<Rarity> metered) {
  /** Counts of fish less likely than this, against the likeliest, are left out. */
  private static final double NEGLIGIBLE = 1e-18;

  static RarityRates of(FishingPack pack, Odds odds) {
    return new RarityRates(
        odds,
        Rarity.ALL.stream()
            .filter(rarity -> pack.pity().enabled() && rarity.hasMeter())
            .collect(toImmutableList()));
  }

  ImmutableMap<Rarity, Double> longRun() {
    return shares(PityCycle::limit);
  }

  /** Expected fish of each rarity over expected fish, in so many casts from empty meters. */
  ImmutableMap<Rarity, Double> over(long casts, int fishPpm) {
    return shares(renewal -> shareOver(renewal.counts(), casts, fishPpm));
  }

  private static PityCycle nested(Odds odds, Rarity rarity) {
    PityCycle renewal = PityCycle.ofMeter(unlessBetter(odds, rarity), threshold(odds, rarity));
    for (Rarity better : Rarity.ALL.subList(rarity.rank() + 1, Rarity.ALL.size())) {
      renewal = new PityCycle(unlessBetter(odds, better), renewal.first(threshold(odds, better)));
    }
    return renewal;
  }

  private static int threshold(Odds odds, Rarity rarity) {
    return odds.promisedWithin(rarity, Meters.EMPTY).orElseThrow();
  }

  /** The natural chance of a rarity, given that the roll is no better. */
  private static double unlessBetter(Odds odds, Rarity rarity) {
    return odds.of(rarity) / (double) (Draws.MILLION - odds.orBetter(rarity) + odds.of(rarity));
  }

  /** The rarities with no meter share what the others leave, in their natural proportions. */
  private ImmutableMap<Rarity, Double> shares(ToDoubleFunction<PityCycle> share) {
    Map<Rarity, Double> shares = new EnumMap<>(Rarity.class);
    double left = 1;
    int leftPpm = Draws.MILLION;
    // A cycle can take tens of megabytes, so only one is held at a time.
    for (Rarity rarity : metered) {
      double own = Math.max(0, share.applyAsDouble(nested(odds, rarity)));
      shares.put(rarity, own);
      left -= own;
      leftPpm -= odds.of(rarity);
    }
    for (Rarity rarity : Rarity.ALL) {
      shares.putIfAbsent(rarity, Math.max(0, left) * odds.of(rarity) / Math.max(1, leftPpm));
    }
    return Maps.immutableEnumMap(shares);
  }

  /** Weighs each number of fish by the binomial law, outwards from the likeliest. */
  private static double shareOver(LongToDoubleFunction countIn, long casts, int fishPpm) {
    long likeliest = Math.max(1, casts * fishPpm / Draws.MILLION);
    double fishToOther = fishPpm / (double) (Draws.MILLION - fishPpm);
    double count = 0;
    double fish = 0;
    double weight = 1;
    for (long n = likeliest; n <= casts && weight > NEGLIGIBLE; n++) {
      count += weight * countIn.applyAsDouble(n);
      fish += weight * (double) n;
      weight *= fishToOther * (double) (casts - n) / (double) (n + 1);
    }
    weight = 1;
    for (long n = likeliest - 1; n > 0 && weight > NEGLIGIBLE; n--) {
      weight *= (double) (n + 1) / (double) (casts - n) / fishToOther;
      count += weight * countIn.applyAsDouble(n);
      fish += weight * (double) n;
    }
    return count / fish;
  }
}
