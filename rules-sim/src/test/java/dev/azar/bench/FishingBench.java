package dev.azar.bench;

import dev.azar.data.fishing.FishingPackType;
import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.Packs;
import dev.azar.fishing.Angler;
import dev.azar.fishing.Catch;
import dev.azar.fishing.FishingRules;
import dev.azar.fishing.Gear;
import dev.azar.fishing.Spot;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.text.Figures;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Casts through the public step, and through the simulator, against the five draws alone. */
@State(Scope.Thread)
public class FishingBench implements Comparison {
  private static final int CASTS = 100_000;
  private static final int TRIALS = 50;
  private static final Rng.Label BITE = Rng.label("fishing.bite");
  private static final Rng.Label RARITY = Rng.label("fishing.rarity");
  private static final Rng.Label SPECIES = Rng.label("fishing.species");
  private static final Rng.Label SIZE = Rng.label("fishing.size");
  private static final Rng.Label MUTATION = Rng.label("fishing.mutation");

  private final Spot spot =
      new FishingRules(Packs.load(new FishingPackType(), PackChoice.DEFAULT).content())
          .spot("driftwood-cove", Gear.of(1, 1));
  private final Experiment experiment =
      Experiment.prepare(new Job.Builder().scenario("fishing").build(), warning -> {});
  private long seed;

  /** The same streams and bounds as a cast, with no rule and nothing kept. */
  @Benchmark
  @OperationsPerInvocation(CASTS)
  public long bareDraws() {
    Rng rng = Rng.of(seed++);
    long sum = 0;
    for (int cast = 0; cast < CASTS; cast++) {
      Rng rolls = rng.fork(cast);
      sum += rolls.fork(BITE).draws().below(Draws.MILLION);
      sum += rolls.fork(RARITY).draws().below(Draws.MILLION);
      sum += rolls.fork(SPECIES).draws().below(100);
      sum += rolls.fork(SIZE).draws().below(1000);
      sum += rolls.fork(MUTATION).draws().below(Draws.MILLION);
    }
    return sum;
  }

  /** Each step is handed to the blackhole, so that the compiler cannot skip building it. */
  @Benchmark
  @OperationsPerInvocation(CASTS)
  public void casts(org.openjdk.jmh.infra.Blackhole sink) {
    Angler angler = Angler.start(Rng.of(seed++)).plusBait(1, CASTS);
    for (int cast = 0; cast < CASTS; cast++) {
      Step.Accepted<Angler, Catch> step = spot.cast(angler).orThrow();
      sink.consume(step);
      angler = step.state();
    }
  }

  @Benchmark
  @OperationsPerInvocation(CASTS * TRIALS)
  public Object simulatedCasts() {
    return experiment.run(TRIALS, 1);
  }

  @Override
  public List<Row> rows(Scores scores) {
    return List.of(
        row("Fishing casts, public step", scores.of("casts"), scores),
        row("Fishing casts, sim fishing", scores.of("simulatedCasts"), scores));
  }

  private static Row row(String work, double casts, Scores scores) {
    return new Row(
        work,
        Figures.fixed(casts, 0) + " casts/s",
        Figures.fixed(casts / scores.of("bareDraws"), 2) + "× a bare loop of its five draws",
        "0.4×");
  }
}
