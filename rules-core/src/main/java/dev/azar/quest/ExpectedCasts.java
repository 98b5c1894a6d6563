package dev.azar.quest;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.azar.fishing.Forecast;
import dev.azar.fishing.Meters;
import dev.azar.fishing.Odds;
import dev.azar.fishing.Rarity;
import dev.azar.kernel.Draws;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;

/**
 * The expected casts until a catch objective is met at one spot.
 *
 * <p>It solves the Markov chain of the fish still wanted and one pity meter: that of the commonest
 * rarity that would do, or the epic one. So it is exact until a higher meter fills.
 */
final class ExpectedCasts {
  /** Past this many fish the start no longer matters, and each more costs the long-run mean. */
  private static final int MOST_SOLVED = 20;

  private final Odds odds;
  private final Rarity level;
  private final boolean anyBetterWillDo;
  private final double perCast;
  private final double bites;

  /** The chances that a fish is a wanted one below the level, and at or above it. */
  private final double low;

  private final double high;

  /** The chance that a fish which pity forces is wanted. */
  private final double forced;

  ExpectedCasts(Objective.Land land, Odds odds, Forecast forecast) {
    Map<Rarity, Double> wanted = Maps.toMap(Rarity.ALL, rarity -> share(land, rarity, forecast));
    Rarity floor =
        Rarity.ALL.stream()
            .filter(rarity -> requireNonNull(wanted.get(rarity)) > 0)
            .findFirst()
            .orElse(Rarity.EPIC);
    Rarity metered = floor.isAtLeast(Rarity.EPIC) ? floor : Rarity.EPIC;
    ToDoubleFunction<Rarity> natural =
        rarity -> chance(odds.of(rarity)) * requireNonNull(wanted.get(rarity));
    this.odds = odds;
    this.level = metered;
    this.anyBetterWillDo = land.rarity().isPresent() && land.overGrams() == 0;
    this.perCast = forecast.perCast(land::wants, land.overGrams() + 1);
    this.bites = forecast.perCastOrBetter(Rarity.COMMON);
    this.low =
        Rarity.ALL.stream().filter(rarity -> !rarity.isAtLeast(metered)).mapToDouble(natural).sum();
    this.high =
        Rarity.ALL.stream().filter(rarity -> rarity.isAtLeast(metered)).mapToDouble(natural).sum();
    this.forced = high + (1 - chance(odds.orBetter(level))) * requireNonNull(wanted.get(level));
  }

  double casts(int wanted, Meters meters) {
    OptionalInt threshold = odds.promisedWithin(level, Meters.EMPTY);
    if (wanted == 0 || perCast == 0 || threshold.isEmpty()) {
      return wanted == 0 ? 0 : wanted / perCast;
    }
    int solved = Math.min(wanted, MOST_SOLVED);
    double[] fish = new double[threshold.getAsInt()];
    for (int i = 0; i < solved; i++) {
      fish = oneMore(fish);
    }
    int promised =
        odds.promisedWithin(level, anyBetterWillDo ? meters : ownMeter(meters)).orElseThrow();
    return fish[promised - 1] / bites + (wanted - solved) / perCast;
  }

  /** From the expected fish for n wanted to those for n + 1, each by the fish left before pity. */
  private double[] oneMore(double[] fewer) {
    int empty = fewer.length - 1;
    double resets = chance(odds.orBetter(level));
    double passes = 1 - resets - low;
    // Each is known + share × the value at an empty meter, which is solved for last.
    double[] known = new double[fewer.length];
    double[] share = new double[fewer.length];
    known[0] = 1 + forced * fewer[empty];
    share[0] = 1 - forced;
    for (int left = 1; left <= empty; left++) {
      known[left] = 1 + high * fewer[empty] + low * fewer[left - 1] + passes * known[left - 1];
      share[left] = resets - high + passes * share[left - 1];
    }
    double fromEmpty = known[empty] / (1 - share[empty]);
    for (int left = 0; left <= empty; left++) {
      known[left] += share[left] * fromEmpty;
    }
    return known;
  }

  private Meters ownMeter(Meters meters) {
    return new Meters(
        meters.epic(),
        level.isAtLeast(Rarity.LEGENDARY) ? meters.legendary() : 0,
        level == Rarity.MYTHIC ? meters.mythic() : 0);
  }

  /** The share of a rarity's fish that the objective takes. */
  private static double share(Objective.Land land, Rarity rarity, Forecast forecast) {
    double all = forecast.perFish(rarity) * forecast.perCastOrBetter(Rarity.COMMON);
    return all == 0
        ? 0
        : forecast.perCast(
                species -> species.rarity() == rarity && land.wants(species), land.overGrams() + 1)
            / all;
  }

  private static double chance(int ppm) {
    return ppm / (double) Draws.MILLION;
  }
}
