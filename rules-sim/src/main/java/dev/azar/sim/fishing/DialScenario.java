package dev.azar.sim.fishing;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.fishing.FishingPackType;
import dev.azar.data.pack.PackType;
import dev.azar.fishing.Dial;
import dev.azar.fishing.DialCommand;
import dev.azar.fishing.DialWorld;
import dev.azar.fishing.Difficulty;
import dev.azar.fishing.FishingPack;
import dev.azar.fishing.Hand;
import dev.azar.fishing.Landing;
import dev.azar.fishing.Scoring;
import dev.azar.fishing.Tug;
import dev.azar.kernel.Names;
import dev.azar.kernel.World;
import dev.azar.sim.Analysis;
import dev.azar.sim.Metric;
import dev.azar.sim.Plan;
import dev.azar.sim.Scenario;
import dev.azar.sim.Trial;
import dev.azar.sim.text.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;

/** {@code dial}: each trial is one fight with a fish, in which every pass is pressed. */
public final class DialScenario implements Scenario<FishingPack, DialOptions> {
  private static final String LANDED = "The fish is landed";
  private static final String LOST = "The fish is lost, or escapes";
  private static final String PRESSES = "Presses in a fight";
  private static final ImmutableList<Integer> HIT_PERCENTS =
      ImmutableList.of(30, 40, 50, 60, 70, 80, 90);

  /** The registration. */
  public DialScenario() {}

  @Override
  public String name() {
    return "dial";
  }

  @Override
  public String summary() {
    return "A fight with a fish: how often it is landed, and in how many presses.";
  }

  @Override
  public PackType<FishingPack> packType() {
    return new FishingPackType();
  }

  @Override
  public Class<DialOptions> options() {
    return DialOptions.class;
  }

  @Override
  public Optional<Analysis> analyze(FishingPack pack, DialOptions options) {
    Difficulty difficulty = options.difficulty(pack);
    Tug tug = difficulty.tug();
    Tug.Outlook outlook = options.hand().outlook(difficulty);
    String basis =
        Strings.lenientFormat(
            "a %s to +%s or -%s, with %s ms either way in a pass of %s ms",
            Names.of(tug.scoring()),
            tug.win(),
            tug.lose(),
            difficulty.leewayMillis(),
            Figures.count(difficulty.passMillis()));
    return Optional.of(
        new Analysis(
            basis,
            ImmutableList.of(
                new Analysis.Figure("landed", LANDED, outlook.landed()),
                new Analysis.Figure("lost", LOST, 1 - outlook.landed()),
                new Analysis.Figure("presses", PRESSES, outlook.passes()),
                new Analysis.Figure("hit", "A press hits", options.hand().hitChance(difficulty))),
            ImmutableList.of(rewardForSkill(tug))));
  }

  @Override
  public Trial prepare(FishingPack pack, DialOptions options, Plan plan) {
    Difficulty difficulty = options.difficulty(pack);
    Hand hand = options.hand();
    DialWorld world = new DialWorld();
    Metric landed = plan.rate("landed", LANDED);
    Metric lost = plan.rate("lost", LOST);
    Metric presses = plan.mean("presses", PRESSES);
    Tug.Outlook outlook = hand.outlook(difficulty);
    plan.exact(landed, outlook.landed());
    plan.exact(lost, 1 - outlook.landed());
    plan.exact(presses, outlook.passes());
    return (number, seed, out) -> {
      List<World.Timed<DialCommand>> sent = new ArrayList<>();
      LongConsumer log =
          out.keeping() ? at -> sent.add(new World.Timed<>(at, DialCommand.PRESS)) : at -> {};
      Dial end = hand.fight(world.start(difficulty, seed), seed, log);
      out.record(landed, end.landing() == Landing.LANDED);
      out.record(lost, end.landing() != Landing.LANDED);
      out.record(presses, end.passes());
      if (out.keeping()) {
        out.keep(world, difficulty, seed, sent);
      }
    };
  }

  private static Analysis.Table rewardForSkill(Tug tug) {
    ImmutableMap.Builder<String, ImmutableList<Double>> rows = ImmutableMap.builder();
    for (Scoring scoring : Scoring.values()) {
      Tug scored = new Tug(scoring, tug.win(), tug.lose(), tug.mostPasses());
      rows.put(
          Names.of(scoring),
          HIT_PERCENTS.stream()
              .map(hit -> scored.outlook(hit / 100.0).landed())
              .collect(toImmutableList()));
    }
    return new Analysis.Table(
        "skill",
        "The chance to land it, by scoring and by the share of presses that hit",
        3,
        HIT_PERCENTS.stream().map(hit -> hit + "%").collect(toImmutableList()),
        rows.buildOrThrow());
  }
}
