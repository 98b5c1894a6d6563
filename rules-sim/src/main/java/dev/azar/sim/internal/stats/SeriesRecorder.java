package dev.azar.sim.internal.stats;

import java.util.BitSet;

/** Holds the points that one trial gives its series, until the trial's group is known. */
public final class SeriesRecorder {
  private final CellLayout layout;
  private final CellObserver tally;
  private final long[] values;
  private final BitSet recorded = new BitSet();

  public SeriesRecorder(CellLayout layout, CellObserver tally) {
    this.layout = layout;
    this.tally = tally;
    this.values = new long[layout.seriesColumns()];
  }

  public void add(int column, long value) {
    values[column] = recorded.get(column) ? Math.addExact(values[column], value) : value;
    recorded.set(column);
  }

  /** Hands on the trial's points, and is then ready for the next trial. */
  public void commit(long trial, int groupRow) {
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
