package dev.azar.duel;

import dev.azar.kernel.Faults;

/**
 * A row of {@code score-bands.csv}: from this count up to the counter's next band, the score gains
 * the value. A counter's bands are written in rising order; below the first it adds nothing.
 */
public record ScoreBand(Counter counter, int from, int value) {
  /** Checks the bounds. */
  public ScoreBand {
    new Faults()
        .range("from", from, 0, Integer.MAX_VALUE)
        .range("value", value, -Scoring.MOST, Scoring.MOST)
        .throwIfAny();
  }
}
