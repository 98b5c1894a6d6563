package dev.azar.sim.loot.internal;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.azar.data.BadInputException;
import dev.azar.kernel.Rng;
import dev.azar.loot.LootAnalysis;
import dev.azar.loot.LootForecast;
import dev.azar.loot.LootOdds;
import dev.azar.loot.LootSetup;
import dev.azar.loot.LootTable;
import dev.azar.sim.Analysis;
import dev.azar.sim.Analysis.Figure;
import java.util.Map;

/** Lays out what {@code exact loot} prints. */
final class ExactLoot {
  private ExactLoot() {}

  static Analysis of(LootTable table, LootQuestion question) {
    LootSetup setup = question.setup(table);
    LootAnalysis analysis = LootAnalysis.of(table);
    LootOdds odds =
        analysis
            .longRun()
            .orElseThrow(
                () ->
                    tooLarge(
                        "the pity counters of these tiers have, taken together,",
                        "500,000 settings"));
    LootForecast pulls =
        analysis
            .forecast(setup.goal(), setup.start(table, Rng.of(0)), question.within().orElse(0))
            .orElseThrow(
                () ->
                    tooLarge(
                        "the goal " + setup.goal().describe() + " has",
                        "50,000 stages, 2 million with the settings of the counters, and some seconds of work"));
    int price = table.pack().cost();
    ImmutableList.Builder<Figure> figures = ImmutableList.builder();
    figures.add(
        new Figure("pulls", LootQuestion.pullsLabel(setup), pulls.mean(), quantiles(pulls, 1)),
        new Figure(
            "cost", LootQuestion.costLabel(), pulls.mean() * price, quantiles(pulls, price)));
    question
        .within()
        .ifPresent(
            within ->
                figures.add(
                    new Figure("reached", LootQuestion.reachedLabel(within), pulls.reached())));
    odds.tiers()
        .forEach(
            (tier, share) ->
                figures.add(new Figure("tier." + tier, LootQuestion.shareLabel(tier), share)));
    ImmutableList.Builder<Analysis.Table> tables = ImmutableList.builder();
    if (!odds.featured().isEmpty()) {
      tables.add(shares("featured", "Featured drops in the long run", odds.featured()));
    }
    if (!odds.items().isEmpty()) {
      tables.add(shares("items", "Items in the long run", odds.items()));
    }
    return new Analysis("pulls until " + setup.goal().describe(), figures.build(), tables.build());
  }

  private static ImmutableMap<String, Long> quantiles(LootForecast pulls, long each) {
    ImmutableMap.Builder<String, Long> quantiles = ImmutableMap.builder();
    quantiles.put("p50", pulls.p50() * each);
    quantiles.put("p90", pulls.p90() * each);
    quantiles.put("p99", pulls.p99() * each);
    pulls.max().ifPresent(max -> quantiles.put("max", max * each));
    return quantiles.buildOrThrow();
  }

  private static Analysis.Table shares(String name, String title, Map<String, Double> shares) {
    return new Analysis.Table(
        name,
        title,
        4,
        ImmutableList.of("percent", "one-in"),
        ImmutableMap.copyOf(
            Maps.transformValues(shares, share -> ImmutableList.of(100 * share, 1 / share))));
  }

  private static BadInputException tooLarge(String subject, String limit) {
    return new BadInputException(
        subject
            + " too many states for an exact answer. The limit is "
            + limit
            + ". Estimate it with: azar sim loot");
  }
}
