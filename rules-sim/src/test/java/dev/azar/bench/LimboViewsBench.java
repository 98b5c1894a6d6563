package dev.azar.bench;

import dev.azar.duel.Row;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** What the summary and an Echo node cost in the worlds of {@link LimboBench}. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(jvmArgs = {"-Xms2g", "-Xmx2g", "-XX:+UseParallelGC"})
public class LimboViewsBench implements Comparison {
  @Benchmark
  public Object summarySmall(LimboBench.Small world) {
    return world.summary();
  }

  @Benchmark
  public Object summaryLarge(LimboBench.Large world) {
    return world.summary();
  }

  @Benchmark
  public Object echoSmall(LimboBench.Small world) {
    return world.echoNode();
  }

  @Benchmark
  public Object echoLarge(LimboBench.Large world) {
    return world.echoNode();
  }

  @Override
  public List<Row> rows(Scores scores) {
    return List.of(
        LimboBench.row(scores, "summary", "a presence summary", 2),
        LimboBench.row(scores, "echo", "an Echo draw, among a third of them", 10));
  }
}
