package dev.azar.bench;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/**
 * What a step costs as the world grows tenfold. Each operation takes another player or Echo from
 * anywhere in the world, so that the larger one gets no help from the processor's caches.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(jvmArgs = {"-Xms2g", "-Xmx2g", "-XX:+UseParallelGC"})
public class LimboBench implements Comparison {
  /** A hundred thousand each of Echoes, thanks, souls, entries and active players. */
  private static final class Small {
    static final CrowdedLimbo WORLD = new CrowdedLimbo(100_000);
  }

  /** A million of each. */
  private static final class Large {
    static final CrowdedLimbo WORLD = new CrowdedLimbo(1_000_000);
  }

  @Benchmark
  public Object deathSmall() {
    return Small.WORLD.death();
  }

  @Benchmark
  public Object deathLarge() {
    return Large.WORLD.death();
  }

  @Benchmark
  public Object thanksSmall() {
    return Small.WORLD.thanks();
  }

  @Benchmark
  public Object thanksLarge() {
    return Large.WORLD.thanks();
  }

  @Benchmark
  public Object summarySmall() {
    return Small.WORLD.summary();
  }

  @Benchmark
  public Object summaryLarge() {
    return Large.WORLD.summary();
  }

  @Benchmark
  public Object echoNodeSmall() {
    return Small.WORLD.echoNode();
  }

  @Benchmark
  public Object echoNodeLarge() {
    return Large.WORLD.echoNode();
  }

  @Override
  public List<Row> rows(Scores scores) {
    return List.of(
        row(scores, "death", "a death", 2),
        row(scores, "thanks", "a thanks", 2),
        row(scores, "summary", "a presence summary", 2),
        row(scores, "echoNode", "an Echo draw, among a third of them", 10));
  }

  private static Row row(Scores scores, String method, String work, int most) {
    double small = scores.of(method + "Small");
    double large = scores.of(method + "Large");
    return new Row(
        "Limbo, 100,000 to a million of everything: " + work,
        String.format(Locale.ROOT, "%.2f to %.2f µs", small, large),
        String.format(Locale.ROOT, "%.2f×", large / small),
        "at most " + most + "×");
  }
}
