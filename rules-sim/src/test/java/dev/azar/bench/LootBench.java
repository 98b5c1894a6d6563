package dev.azar.bench;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.math.Quantiles;
import dev.azar.data.loot.LootPackType;
import dev.azar.data.pack.Packs;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.loot.Drop;
import dev.azar.loot.Goal;
import dev.azar.loot.LootAnalysis;
import dev.azar.loot.LootTable;
import dev.azar.loot.Luck;
import dev.azar.sim.text.Figures;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Supplier;

/**
 * Pulls against their draws alone, and the exact analysis against the start-up that precedes it.
 */
public class LootBench implements Comparison {
  private static final int PULLS = 500_000;
  private static final int STARTS = 5;
  private static final Rng.Label TIER = Rng.label("loot.tier");
  private static final Rng.Label ITEM = Rng.label("loot.item");

  private final LootTable table = new LootTable(Packs.standard(new LootPackType()));
  private long seed;

  /** Each step is put here, so that the compiler cannot skip building it. */
  private final Object[] kept = new Object[2];

  /**
   * A new JVM, which prints its milliseconds up to a loaded pack, and then those of the analysis.
   */
  public static final class ColdAnalysis {
    private ColdAnalysis() {}

    public static void main(String[] args) {
      LootTable table = new LootTable(Packs.standard(new LootPackType()));
      long loaded = System.currentTimeMillis();
      long started = System.nanoTime();
      LootAnalysis analysis = LootAnalysis.of(table);
      checkState(analysis.longRun().isPresent());
      checkState(analysis.forecast(Goal.best(table, 7), table.start(Rng.of(0)), 0).isPresent());
      double took = (System.nanoTime() - started) / 1e6;
      System.out.println(loaded - ManagementFactory.getRuntimeMXBean().getStartTime() + " " + took);
    }
  }

  @Override
  public List<Row> rows(Scores scores) throws Exception {
    Supplier<?> bare = this::bareDraws;
    Supplier<?> stepped = this::pulls;
    Race race = new Race(PULLS, List.of(bare, stepped));
    return List.of(
        new Row(
            "pulls, through `LootTable.pull`",
            Figures.fixed(race.speed(stepped) / 1e6, 1) + " million pulls/s",
            Figures.fixed(race.ratio(stepped, bare), 2) + "× a bare loop of the two draws",
            "0.3×"),
        coldAnalysis());
  }

  /** The draws that every pull makes. That for a featured drop, on 1.6% of pulls, is left out. */
  private long bareDraws() {
    Rng rng = Rng.of(seed++);
    long sum = 0;
    for (int pull = 0; pull < PULLS; pull++) {
      Rng rolls = rng.fork(pull);
      sum += rolls.fork(TIER).draws().below(Draws.MILLION);
      sum += rolls.fork(ITEM).draws().below(10);
    }
    return sum;
  }

  private long pulls() {
    Luck luck = table.start(Rng.of(seed++));
    for (int pull = 0; pull < PULLS; pull++) {
      Step.Accepted<Luck, Drop> step = table.pull(luck);
      kept[pull & 1] = step;
      luck = step.state();
    }
    return luck.since("five");
  }

  private static Row coldAnalysis() throws Exception {
    double[] millis = new double[STARTS];
    double[] ratios = new double[STARTS];
    for (int start = 0; start < STARTS; start++) {
      Process java =
          new ProcessBuilder(
                  "java",
                  "-cp",
                  System.getProperty("java.class.path"),
                  ColdAnalysis.class.getName())
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
      String line = new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      checkState(java.waitFor() == 0, "the analysis failed");
      int space = line.indexOf(' ');
      millis[start] = Double.parseDouble(line.substring(space));
      ratios[start] = millis[start] / Double.parseDouble(line.substring(0, space));
    }
    return new Row(
        "`exact loot --copies 7`, its analysis in a new JVM",
        Figures.fixed(Quantiles.median().compute(millis), 0) + " ms",
        Figures.fixed(Quantiles.median().compute(ratios), 2)
            + "× that JVM's start-up, to a loaded pack",
        "1× at most");
  }
}
