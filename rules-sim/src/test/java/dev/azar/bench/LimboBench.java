package dev.azar.bench;

import dev.azar.duel.Row;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * What a step costs as the world grows tenfold. Each operation takes another player or Echo from
 * anywhere in the world, so that the larger one gets no help from the processor's caches.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(jvmArgs = {"-Xms2g", "-Xmx2g", "-XX:+UseParallelGC"})
public class LimboBench implements Comparison {
  /** A hundred thousand each of Echoes, thanks, souls, entries and active players. */
  @State(Scope.Thread)
  public static class Small extends CrowdedLimbo {
    public Small() {
      super(100_000);
    }
  }

  /** A million of each. */
  @State(Scope.Thread)
  public static class Large extends CrowdedLimbo {
    public Large() {
      super(1_000_000);
    }
  }

  @Benchmark
  public Object deathSmall(Small world) {
    return world.death();
  }

  @Benchmark
  public Object deathLarge(Large world) {
    return world.death();
  }

  @Benchmark
  public Object thanksSmall(Small world) {
    return world.thanks();
  }

  @Benchmark
  public Object thanksLarge(Large world) {
    return world.thanks();
  }

  @Override
  public List<Row> rows(Scores scores) {
    return List.of(row(scores, "death", "a death", 2), row(scores, "thanks", "a thanks", 2));
  }

  static Row row(Scores scores, String method, String work, int most) {
    double small = scores.of(method + "Small");
    double large = scores.of(method + "Large");
    return new Row(
        "Limbo, 100,000 to a million of everything: " + work,
        String.format(Locale.ROOT, "%.2f to %.2f µs", small, large),
        String.format(Locale.ROOT, "%.2f×", large / small),
        "at most " + most + "×");
  }
}
