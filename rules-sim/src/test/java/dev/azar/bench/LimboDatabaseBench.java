package dev.azar.bench;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;

/**
 * What each kind of command costs on a SQLite file, reading and writing, as the dead grow tenfold.
 * A command needs the ones before it, so this times them within whole runs, in the thread's
 * processor time, and takes the two worlds in turn.
 */
public class LimboDatabaseBench implements Comparison {
  private static final int WARM_UP_RUNS = 30;
  private static final int RUNS = 80;

  @Override
  public List<Row> rows(Scores scores) {
    try (StoredLimbo small = new StoredLimbo(100_000);
        StoredLimbo large = new StoredLimbo(1_000_000)) {
      for (int run = -WARM_UP_RUNS; run < RUNS; run++) {
        if (run == 0) {
          small.nanos.clear();
          large.nanos.clear();
        }
        small.playRun();
        large.playRun();
      }
      return small.nanos.keySet().stream()
          .map(work -> row(work, small.nanos.get(work), large.nanos.get(work)))
          .toList();
    } catch (SQLException | IOException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Row row(String work, double small, double large) {
    return new Row(
        "Limbo on SQLite, 100,000 to a million deaths: " + work,
        String.format(Locale.ROOT, "%.2f to %.2f ms", small / RUNS / 1e6, large / RUNS / 1e6),
        String.format(Locale.ROOT, "%.2f×", large / small),
        "at most 2×");
  }
}
