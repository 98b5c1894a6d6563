package dev.azar.bench;

import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** What a command costs on a SQLite file, reading and writing, as the dead grow tenfold. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class LimboDatabaseBench implements Comparison {
  private static final class Small {
    static final StoredLimbo WORLD = StoredLimbo.of(100_000);
  }

  private static final class Large {
    static final StoredLimbo WORLD = StoredLimbo.of(1_000_000);
  }

  @Benchmark
  public Object runSmall() throws SQLException {
    return Small.WORLD.playRun();
  }

  @Benchmark
  public Object runLarge() throws SQLException {
    return Large.WORLD.playRun();
  }

  @Override
  public List<Row> rows(Scores scores) {
    double small = scores.of("runSmall") / StoredLimbo.COMMANDS;
    double large = scores.of("runLarge") / StoredLimbo.COMMANDS;
    return List.of(
        new Row(
            "Limbo on SQLite, 100,000 to a million deaths: a command of a short run",
            String.format(Locale.ROOT, "%.0f to %.0f µs", small, large),
            String.format(Locale.ROOT, "%.2f×", large / small),
            "at most 2×"));
  }
}
