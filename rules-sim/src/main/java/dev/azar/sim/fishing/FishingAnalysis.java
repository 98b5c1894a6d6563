package dev.azar.sim.fishing;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.fishing.FishingRules;
import dev.azar.fishing.Forecast;
import dev.azar.fishing.Gear;
import dev.azar.fishing.Rarity;
import dev.azar.fishing.Spot;
import dev.azar.sim.Analysis;
import dev.azar.sim.text.Figures;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The exact answers of the {@code fishing} scenario. */
record FishingAnalysis(FishingRules rules, FishingOptions options, Optional<Long> casts) {
  private static final ImmutableMap<String, Double> WAITS =
      ImmutableMap.of("50%", 0.5, "90%", 0.9, "99%", 0.99, "worst", 1.0);

  Analysis whole() {
    Spot spot = options.spot(rules);
    String basis =
        Strings.lenientFormat(
            "luck %s at %s, %s",
            Figures.count(spot.odds().luck()),
            spot.island().name(),
            casts
                .map(count -> "over " + Figures.count(count) + " casts from empty meters")
                .orElse("in the long run"));
    return new Analysis(
        basis, figures(), ImmutableList.of(waits(forecast(spot)), profits(spot), prices()));
  }

  /** The metrics that a trial also measures. */
  ImmutableList<Analysis.Figure> figures() {
    Forecast forecast = forecast(options.spot(rules));
    double coins = coins(forecast);
    ImmutableList.Builder<Analysis.Figure> figures = ImmutableList.builder();
    for (Rarity rarity : Rarity.ALL) {
      figures.add(
          new Analysis.Figure(
              "rarity." + rarity, "Share of fish that are " + rarity, forecast.perFish(rarity)));
    }
    figures.add(
        new Analysis.Figure("coins", "Coins per cast", coins),
        new Analysis.Figure(
            "profit",
            "Coins per cast, less the bait",
            coins - (double) rules.baitPrice(options.bait())),
        new Analysis.Figure(
            "drought.mythic", "Fish per mythic", 1 / forecast.perFish(Rarity.MYTHIC)));
    options
        .hand()
        .ifPresent(
            hand ->
                figures.add(
                    new Analysis.Figure(
                        "landed", "Share of fish that are landed", forecast.landedPerFish(hand))));
    return figures.build();
  }

  private static Analysis.Table waits(Forecast forecast) {
    return new Analysis.Table(
        "wait",
        "Fish to wait for a rarity or better, from empty meters, by share of players",
        0,
        WAITS.keySet().asList(),
        Rarity.ALL.stream()
            .skip(1)
            .collect(toImmutableMap(Rarity::toString, rarity -> waitsFor(forecast, rarity))));
  }

  private static ImmutableList<Double> waitsFor(Forecast forecast, Rarity rarity) {
    return WAITS.values().stream()
        .map(
            chance ->
                forecast.fishToWait(rarity, chance).stream()
                    .asDoubleStream()
                    .findAny()
                    .orElse(Double.POSITIVE_INFINITY))
        .collect(toImmutableList());
  }

  private Analysis.Table profits(Spot spot) {
    ImmutableMap.Builder<String, ImmutableList<Double>> rows = ImmutableMap.builder();
    for (int rod = 1; rod <= rules.pack().rods().size(); rod++) {
      Gear gear = spot.gear().withRod(rod);
      rows.put(
          "rod " + rod,
          byBait(
              bait ->
                  coins(forecast(rules.spot(spot.island().id(), gear.withBait(bait))))
                      - (double) rules.baitPrice(bait)));
    }
    return new Analysis.Table(
        "profit", "Profit per cast", 2, byBait(bait -> "bait " + bait), rows.buildOrThrow());
  }

  private Analysis.Table prices() {
    return new Analysis.Table(
        "price",
        "Derived prices",
        0,
        byBait(bait -> "bait " + bait),
        ImmutableMap.of("coins", byBait(bait -> (double) rules.baitPrice(bait))));
  }

  private <T> ImmutableList<T> byBait(IntFunction<T> cell) {
    return IntStream.rangeClosed(1, rules.pack().baits().size())
        .mapToObj(cell)
        .collect(toImmutableList());
  }

  private Forecast forecast(Spot spot) {
    return casts.map(spot::forecast).orElseGet(spot::forecast);
  }

  private double coins(Forecast forecast) {
    return options.hand().map(forecast::coinsPerCast).orElseGet(forecast::coinsPerCast);
  }
}
