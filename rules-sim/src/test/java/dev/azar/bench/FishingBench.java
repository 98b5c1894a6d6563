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
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** Casts through the public step, and through the simulator, against the five draws alone. */
public class FishingBench implements Comparison {
  private static final int CASTS = 100_000;
  private static final int TRIALS = 5;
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

  /** Each step is put here, so that the compiler cannot skip building it. */
  private final Object[] kept = new Object[2];

  @Override
  public List<Row> rows(Scores scores) {
    Supplier<?> bare = () -> LongStream.range(0, TRIALS).map(trial -> bareDraws()).sum();
    Supplier<?> stepped = () -> LongStream.range(0, TRIALS).map(trial -> casts()).sum();
    Supplier<?> simulated = () -> experiment.run(TRIALS, 1);
    Race race = new Race(CASTS * TRIALS, List.of(bare, stepped, simulated));
    return List.of(
        row("casts, through `Spot.cast`", race.speed(stepped), race.ratio(stepped, bare)),
        row("casts, through `sim fishing`", race.speed(simulated), race.ratio(simulated, bare)));
  }

  /** The same streams and bounds as a cast, with no rule and nothing kept. */
  private long bareDraws() {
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

  private long casts() {
    Angler angler = Angler.start(Rng.of(seed++)).plusBait(1, CASTS);
    for (int cast = 0; cast < CASTS; cast++) {
      Step.Accepted<Angler, Catch> step = spot.cast(angler).orThrow();
      kept[cast & 1] = step;
      angler = step.state();
    }
    return angler.coins();
  }

  private static Row row(String work, double casts, double ratio) {
    return new Row(
        work,
        Figures.fixed(casts / 1e6, 1) + " million casts/s",
        Figures.fixed(ratio, 2) + "× a bare loop of the five draws",
        "0.4×");
  }
}
