package dev.azar.sim.loot.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.azar.data.BadInputException;
import dev.azar.data.loot.LootPackType;
import dev.azar.data.pack.PackType;
import dev.azar.data.text.Language;
import dev.azar.kernel.Played;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.loot.Chase;
import dev.azar.loot.Drop;
import dev.azar.loot.Goal;
import dev.azar.loot.LootAnalysis;
import dev.azar.loot.LootForecast;
import dev.azar.loot.LootGame;
import dev.azar.loot.LootPack;
import dev.azar.loot.LootSetup;
import dev.azar.loot.LootTable;
import dev.azar.loot.Luck;
import dev.azar.loot.Pull;
import dev.azar.loot.Tier;
import dev.azar.sim.Analysis;
import dev.azar.sim.Metric;
import dev.azar.sim.Plan;
import dev.azar.sim.Recorder;
import dev.azar.sim.Scenario;
import dev.azar.sim.Trial;
import dev.azar.sim.text.Figures;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** {@code loot}: each trial is one player who pulls until their goal is reached. */
public final class LootScenario implements Scenario<LootPack, LootQuestion> {
  /** Trials of more pulls than this make a run of the default length take minutes. */
  private static final int MANY_PULLS = 50_000;

  /** The registration. */
  public LootScenario() {}

  @Override
  public String name() {
    return "loot";
  }

  @Override
  public String summary() {
    return "Pulls from a drop table or a banner until a goal: what do the unlucky pay?";
  }

  @Override
  public PackType<LootPack> packType() {
    return new LootPackType();
  }

  @Override
  public Class<LootQuestion> options() {
    return LootQuestion.class;
  }

  @Override
  public long defaultTrials() {
    return 20_000;
  }

  @Override
  public Optional<Analysis> analyze(LootPack pack, LootQuestion question) {
    return Optional.of(ExactLoot.of(new LootTable(pack), question));
  }

  @Override
  public Trial prepare(LootPack pack, LootQuestion question, Plan plan) {
    LootTable table = new LootTable(pack);
    LootGame game = new LootGame(table, Language.of("en"));
    LootSetup setup = question.setup(table);
    Luck begun = setup.start(table, Rng.of(0));
    int within = question.within().orElse(0);
    int price = pack.cost();

    Metric pulls = plan.mean("pulls", LootQuestion.pullsLabel(setup));
    Metric cost = plan.mean("cost", LootQuestion.costLabel());
    Optional<Metric> reached =
        question.within().map(most -> plan.rate("reached", LootQuestion.reachedLabel(most)));
    ImmutableMap<String, Metric> shares =
        Maps.toMap(
            Lists.transform(pack.tiers(), Tier::id),
            tier -> plan.share("tier." + tier, LootQuestion.shareLabel(tier)));

    LootAnalysis analysis = LootAnalysis.quick(table);
    Optional<LootForecast> forecast = analysis.forecast(setup.goal(), begun, within);
    forecast.ifPresent(
        exact -> {
          plan.exact(pulls, exact.mean());
          plan.exact(cost, exact.mean() * price);
          reached.ifPresent(metric -> plan.exact(metric, exact.reached()));
        });
    analysis
        .longRun()
        .ifPresent(
            odds ->
                shares.forEach(
                    (tier, metric) -> plan.exact(metric, requireNonNull(odds.tiers().get(tier)))));
    Map<Long, Double> curve = forecast.map(LootForecast::curve).orElse(ImmutableSortedMap.of());
    plan.curve(pulls, "pulls", 1, curve);
    if (price > 0) {
      plan.curve(pulls, "cost", price, curve);
    }
    checkLength(forecast, table, new Chase(setup.goal(), begun), plan);

    LongRunSample longRun = new LongRunSample(table);
    return (number, seed, out) -> {
      Chase end =
          pullUntilReached(
              table,
              new Chase(setup.goal(), new Luck(0, begun.pity(), seed)),
              out.watching() ? drops -> out.saw(game, Seat.FIRST, Pull.ONE, drops) : drops -> {});
      long made = end.luck().pulls();
      out.record(pulls, made);
      out.record(cost, made * price);
      reached.ifPresent(metric -> out.record(metric, end.goal().isReached() && made <= within));
      if (!end.goal().isReached()) {
        out.capped(pulls, cost);
      }
      if (out.keeping()) {
        Played one = new Played(Seat.FIRST, game.write(Pull.ONE));
        out.keep(game, setup, seed, Collections.nCopies((int) made, one));
      }
      longRun.take(number, seed).ifPresent(counts -> record(counts, shares.values().asList(), out));
    };
  }

  private static Chase pullUntilReached(
      LootTable table, Chase start, Consumer<List<Drop>> watcher) {
    Goal goal = start.goal();
    Luck luck = start.luck();
    while (!goal.isReached() && luck.pulls() < LootQuestion.MOST_PULLS) {
      Step.Accepted<Luck, Drop> step = table.pull(luck);
      watcher.accept(step.events());
      goal = goal.after(step.events().get(0));
      luck = step.state();
    }
    return new Chase(goal, luck);
  }

  /** Refuses a goal that would keep every trial going to its cap, and warns of a slow one. */
  private static void checkLength(
      Optional<LootForecast> forecast, LootTable table, Chase start, Plan plan) {
    long usual =
        forecast
            .map(exact -> (long) exact.mean())
            .orElseGet(() -> pullUntilReached(table, start, drops -> {}).luck().pulls());
    if (usual >= LootQuestion.MOST_PULLS) {
      throw new BadInputException(
          ("--goal: " + start.goal().describe() + " can never drop, or is too rare to simulate: ")
              + ("a trial stops after " + Figures.count(LootQuestion.MOST_PULLS) + " pulls."));
    }
    if (usual > MANY_PULLS) {
      plan.warn(
          ("A trial takes some " + Figures.count(usual) + " pulls. ")
              + "For a quicker answer, lower --trials or try: azar exact loot");
    }
  }

  private static void record(LongRunSample.Counts counts, List<Metric> shares, Recorder out) {
    for (int tier = 0; tier < shares.size(); tier++) {
      out.record(shares.get(tier), counts.ofTier().get(tier), counts.pulls());
      if (counts.capped()) {
        out.capped(shares.get(tier));
      }
    }
  }
}
