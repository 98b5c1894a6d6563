package dev.azar.sim.fishing;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.azar.data.fishing.FishingPackType;
import dev.azar.data.pack.PackType;
import dev.azar.fishing.Catch;
import dev.azar.fishing.FishingPack;
import dev.azar.fishing.FishingRules;
import dev.azar.fishing.Forecast;
import dev.azar.fishing.Hand;
import dev.azar.fishing.Rarity;
import dev.azar.fishing.Spot;
import dev.azar.sim.Analysis;
import dev.azar.sim.Metric;
import dev.azar.sim.Plan;
import dev.azar.sim.Scenario;
import dev.azar.sim.Trial;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** {@code fishing}: each trial is one player's casts, from empty pity meters. */
public final class FishingScenario implements Scenario<FishingPack, FishingOptions> {
  private static final long DEFAULT_CASTS = 100_000;

  /** The registration. */
  public FishingScenario() {}

  @Override
  public String name() {
    return "fishing";
  }

  @Override
  public String summary() {
    return "One player's casts: rarities with pity, coins, and the wait for a mythic.";
  }

  @Override
  public PackType<FishingPack> packType() {
    return new FishingPackType();
  }

  @Override
  public Class<FishingOptions> options() {
    return FishingOptions.class;
  }

  @Override
  public long defaultTrials() {
    return 300;
  }

  @Override
  public Optional<Analysis> analyze(FishingPack pack, FishingOptions options) {
    return Optional.of(
        new FishingAnalysis(new FishingRules(pack), options, options.casts()).whole());
  }

  @Override
  public Trial prepare(FishingPack pack, FishingOptions options, Plan plan) {
    FishingRules rules = new FishingRules(pack);
    Spot spot = options.spot(rules);
    long casts = options.casts().orElse(DEFAULT_CASTS);
    Optional<Hand> hand = options.hand();
    Map<String, Metric> ratios = new LinkedHashMap<>();
    for (Analysis.Figure figure :
        new FishingAnalysis(rules, options, Optional.of(casts)).figures()) {
      boolean share = figure.name().startsWith("rarity.") || figure.name().equals("landed");
      Metric metric =
          share
              ? plan.share(figure.name(), figure.label())
              : plan.ratio(figure.name(), figure.label());
      ratios.put(figure.name(), metric);
      if (Double.isFinite(figure.value())) {
        plan.exact(metric, figure.value());
      }
    }
    Function<String, Metric> ratio = name -> requireNonNull(ratios.get(name));
    ImmutableMap<Rarity, Metric> shares =
        Maps.toMap(Rarity.ALL, rarity -> ratio.apply("rarity." + rarity));
    Metric longest = plan.mean("drought.longest", "A player's longest drought of mythics, in fish");
    double prize = topPrize(pack, spot.forecast(casts));
    plan.jackpot(ratio.apply("coins"), prize);
    plan.jackpot(ratio.apply("profit"), prize);
    long spent = Math.multiplyExact(casts, rules.baitPrice(options.bait()));
    return (number, seed, out) -> {
      Consumer<Catch> watcher =
          out.watching() ? caught -> out.saw(Catch.class, caught, pack::nameOf) : null;
      CatchTotals creel =
          hand.isPresent()
              ? CatchTotals.ofFights(rules, spot, hand.get(), casts, seed, watcher)
              : CatchTotals.ofCasts(spot, casts, seed, watcher);
      shares.forEach((rarity, share) -> out.record(share, creel.fish(rarity), creel.fish()));
      out.record(ratio.apply("coins"), creel.coins(), casts);
      out.record(ratio.apply("profit"), creel.coins() - spent, casts);
      out.record(ratio.apply("drought.mythic"), creel.fish(), creel.fish(Rarity.MYTHIC));
      out.record(longest, creel.longestDrought());
      if (hand.isPresent()) {
        out.record(ratio.apply("landed"), creel.landed(), creel.fish());
      }
    };
  }

  /** What a fish of the best-paid rarity that can bite is worth on average. */
  private static double topPrize(FishingPack pack, Forecast forecast) {
    return pack.values().coins().entrySet().stream()
        .filter(rarity -> forecast.perFish(rarity.getKey()) > 0)
        .mapToInt(Map.Entry::getValue)
        .max()
        .orElse(0);
  }
}
