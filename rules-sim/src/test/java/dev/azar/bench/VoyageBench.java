package dev.azar.bench;

import com.google.common.collect.ImmutableList;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.Packs;
import dev.azar.data.voyage.LiveVoyagePackType;
import dev.azar.fishing.Angler;
import dev.azar.fishing.Catch;
import dev.azar.fishing.Gear;
import dev.azar.fishing.Hand;
import dev.azar.fishing.Spot;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.text.Figures;
import dev.azar.voyage.LiveVoyage;
import dev.azar.voyage.LiveVoyageCommand;
import dev.azar.voyage.LiveVoyageRules;
import dev.azar.voyage.LiveVoyageSetup;
import dev.azar.voyage.VoyageTask;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A cast that is fought on the dial against a plain one, and how careers and seasons scale. */
public class VoyageBench implements Comparison {
  private static final int CASTS = 5000;
  private static final LiveVoyageCommand CAST = new LiveVoyageCommand.Cast();
  private static final LiveVoyageCommand TICK = new LiveVoyageCommand.Tick();
  private static final LiveVoyageCommand PRESS = new LiveVoyageCommand.Press();

  private final LiveVoyageRules rules =
      new LiveVoyageRules(Packs.standard(new LiveVoyagePackType()));
  private final Spot spot = rules.fishing().spot("driftwood-cove", Gear.of(1, 1));
  private final Hand hand = Hand.withTiming(80);
  private long seed;

  /** Each step is put here, so that the compiler cannot skip building it. */
  private final Object[] kept = new Object[2];

  @Override
  public List<Row> rows(Scores scores) {
    Supplier<?> plain = this::plainCasts;
    Supplier<?> fought = this::foughtCasts;
    Race race = new Race(CASTS, List.of(plain, fought));
    return List.of(
        new Row(
            "casts fought on the dial, through `LiveVoyageRules.step`",
            Figures.count(Math.round(race.speed(fought))) + " casts/s",
            Figures.fixed(race.ratio(plain, fought), 1) + "× the time of `Spot.cast`",
            "at most 40×"),
        scaling("days of `sim career`", career(2), career(20)),
        scaling("players of `sim season`", season(1), season(10)));
  }

  private long plainCasts() {
    Angler angler = Angler.start(Rng.of(seed++)).plusBait(1, CASTS);
    for (int cast = 0; cast < CASTS; cast++) {
      Step.Accepted<Angler, Catch> step = spot.cast(angler).orThrow();
      kept[cast & 1] = step;
      angler = step.state();
    }
    return angler.coins();
  }

  private long foughtCasts() {
    Draws draws = Rng.of(-seed).draws();
    LiveVoyage state = rules.start(new LiveVoyageSetup("ana", 1), Rng.of(seed++));
    for (int cast = 0; cast < CASTS; cast++) {
      state = send(state, CAST, state.nowMillis());
      state = send(state, TICK, rules.nextWake(state).orElseThrow());
      while (state.task() instanceof VoyageTask.FishOn fight) {
        state = send(state, PRESS, hand.nextPressMillis(fight.dial(), draws));
      }
    }
    return state.coins();
  }

  private LiveVoyage send(LiveVoyage state, LiveVoyageCommand command, long atMillis) {
    var step = rules.step(state, command, atMillis).orThrow();
    kept[0] = step;
    return step.state();
  }

  private static Job career(int days) {
    return new Job.Builder()
        .scenario("career")
        .putOptions("player", "casual")
        .putOptions("days", Integer.toString(days))
        .build();
  }

  /** All are casual, since one hardcore player more or less would swamp the count of players. */
  private static Job season(int players) {
    return new Job.Builder()
        .scenario("season")
        .putOptions("players", Integer.toString(players))
        .pack(
            new PackChoice(
                Optional.empty(),
                ImmutableList.of(
                    "players.casual.share=1000000", "players.casual.minutes=10", "season.days=1")))
        .build();
  }

  private static Row scaling(String what, Job small, Job large) {
    Experiment once = Experiment.prepare(small, warning -> {});
    Experiment tenfold = Experiment.prepare(large, warning -> {});
    Supplier<?> few = () -> once.run(1, 1);
    Supplier<?> many = () -> tenfold.run(1, 1);
    Race race = new Race(1, List.of(few, many));
    return new Row(
        "ten times the " + what,
        Figures.fixed(1000 / race.speed(many), 0) + " ms a trial",
        Figures.fixed(race.ratio(few, many), 1) + "× the time",
        "about 10× or less");
  }
}
