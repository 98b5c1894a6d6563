package dev.azar.sim;

import static com.google.common.base.Preconditions.checkArgument;

import dev.azar.sim.internal.stats.CellLayout;
import dev.azar.sim.internal.stats.CellObserver;
import java.util.BitSet;

/** Holds the points that one trial gives its series, until the trial's group is known. */
final class SeriesRecorder {
  private final CellLayout layout;
  private final CellObserver tally;
  private final long[] values;
  private final BitSet recorded = new BitSet();

  SeriesRecorder(CellLayout layout, CellObserver tally) {
    this.layout = layout;
    this.tally = tally;
    this.values = new long[layout.seriesColumns()];
  }

  void add(Series series, int step, long value) {
    checkArgument(step >= 1 && step <= series.steps(), "%s has no step %s", series, step);
    int column = series.column(step);
    values[column] = recorded.get(column) ? Math.addExact(values[column], value) : value;
    recorded.set(column);
  }

  /** Hands on the trial's points, and is then ready for the next trial. */
  void commit(long trial, int groupRow) {
    for (int column = recorded.nextSetBit(0);
        column >= 0;
        column = recorded.nextSetBit(column + 1)) {
      tally.observe(layout.seriesCell(0, column), trial, values[column], 1, false);
      if (groupRow > 0) {
        tally.observe(layout.seriesCell(groupRow, column), trial, values[column], 1, false);
      }
    }
    recorded.clear();
  }
}
