package dev.azar.fishing;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Faults;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Derives prices under which each bait pays best on the rod of its own number. */
final class BaitPrices {
  private BaitPrices() {}

  /**
   * Each bait costs the one before, plus the midpoint of what it gains over it on their two rods.
   */
  static ImmutableList<Long> derive(FishingPack pack, IslandPools waters) {
    ImmutableList.Builder<Long> prices = ImmutableList.<Long>builder().add(0L);
    long price = 0;
    for (int bait = 2; bait <= pack.baits().size(); bait++) {
      double midpoint = (gain(pack, waters, bait - 1, bait) + gain(pack, waters, bait, bait)) / 2;
      price = Math.max(0, price + Math.round(midpoint));
      prices.add(price);
    }
    return prices.build();
  }

  /** A fault for each rod on which another bait pays as well as its own, at any island. */
  static void check(FishingRules rules, Faults faults) {
    int count = rules.pack().rods().size();
    for (int rod = 1; rod <= count; rod++) {
      Gear own = Gear.of(rod, rod);
      rules.pack().islands().stream()
          .flatMap(
              island ->
                  IntStream.rangeClosed(1, count)
                      .mapToObj(bait -> rules.spot(island.id(), own.withBait(bait))))
          .filter(spot -> !spot.gear().equals(own))
          .filter(spot -> profit(spot) >= profit(rules.spot(spot.island().id(), own)))
          .findFirst()
          .ifPresent(
              rival -> faults.add("baits[" + (own.bait() - 1) + "]", conflict(rules, own, rival)));
    }
  }

  private static String conflict(FishingRules rules, Gear own, Spot rival) {
    return Strings.lenientFormat(
        "bait %s must pay best on rod %s, but at %s it earns %s a cast at a price of %s, and bait %s earns %s at a price of %s."
            + " Each bait must gain more over the one before on its own rod than on the rod before: space the rods or the baits further apart, or extend the ladders.",
        own.bait(),
        own.rod(),
        rival.island().id(),
        cents(profit(rules.spot(rival.island().id(), own))),
        rules.baitPrice(rival.island().id(), own.bait()),
        rival.gear().bait(),
        cents(profit(rival)),
        rival.baitPrice());
  }

  private static BigDecimal cents(double coins) {
    return new BigDecimal(coins).setScale(2, RoundingMode.HALF_EVEN);
  }

  private static double profit(Spot spot) {
    return coins(spot) - (double) spot.baitPrice();
  }

  private static double coins(Spot spot) {
    OptionalInt timing = spot.pack().priceTiming();
    return timing.isPresent()
        ? spot.forecast().coinsPerCast(Hand.withTiming(timing.getAsInt()))
        : spot.forecast().coinsPerCast();
  }

  private static double gain(FishingPack pack, IslandPools waters, int rod, int bait) {
    return coins(pack, waters, Gear.of(rod, bait)) - coins(pack, waters, Gear.of(rod, bait - 1));
  }

  private static double coins(FishingPack pack, IslandPools waters, Gear gear) {
    return coins(new Spot(pack, waters, gear, new Odds(pack, gear.luck(pack)), 0));
  }
}
