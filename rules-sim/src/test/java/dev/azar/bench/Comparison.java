package dev.azar.bench;

import java.util.List;

/**
 * A group of benchmarks that are judged together, as ratios within one run. {@link Bench} finds
 * each class of this package that implements it, runs its JMH methods, and asks for its rows.
 */
public interface Comparison {
  /** One line of the table: the work, what was measured, how that compares, and the target. */
  record Row(String work, String measured, String ratio, String target) {}

  /** The results of one run. */
  interface Scores {
    /** The JMH score of one of this class's methods, by name. */
    double of(String method);

    /** Stockfish's perft nodes a second from the start position: the yardstick for the machine. */
    double stockfish();
  }

  List<Row> rows(Scores scores) throws Exception;
}
