package dev.azar.sim;

import com.google.common.collect.ImmutableSortedMap;
import java.util.Map;

/** The exact totals of one experiment over some trials, in constant memory. */
final class Tally implements Observer {
  private static final int SMALL = 64;

  private final Cell[] cells;

  /** By cell: the least value that is too large to be merely counted; 0 for a ratio. */
  private final int[] countedBelow;

  /**
   * By cell and value. Most trials give small whole numbers, and these wait here until asked for.
   */
  private final long[] unsettled;

  Tally(Layout layout) {
    cells = new Cell[layout.cells()];
    countedBelow = new int[cells.length];
    unsettled = new long[cells.length * SMALL];
    for (int cell = 0; cell < cells.length; cell++) {
      cells[cell] = new Cell(layout.metricOf(cell).kind());
      countedBelow[cell] = layout.metricOf(cell).kind() == Metric.Kind.RATIO ? 0 : SMALL;
    }
  }

  /** Trials must come in rising order. */
  @Override
  public void observe(int cell, long trial, long x, long y) {
    if (x < 0 || x >= countedBelow[cell]) {
      cells[cell].add(trial, x, y);
    } else if (unsettled[cell * SMALL + (int) x]++ == 0) {
      cells[cell].noteExtremes(trial, x);
    }
  }

  Cell cell(int index) {
    for (int x = 0; x < SMALL; x++) {
      if (unsettled[index * SMALL + x] > 0) {
        cells[index].addAlike(unsettled[index * SMALL + x], x);
        unsettled[index * SMALL + x] = 0;
      }
    }
    return cells[index];
  }

  void add(Map<Integer, Totals.OfCell> totals) {
    for (Map.Entry<Integer, Totals.OfCell> entry : totals.entrySet()) {
      cells[entry.getKey()].add(entry.getValue());
    }
  }

  /** Those of the cells that any trial reached. */
  ImmutableSortedMap<Integer, Totals.OfCell> totals() {
    ImmutableSortedMap.Builder<Integer, Totals.OfCell> totals = ImmutableSortedMap.naturalOrder();
    for (int cell = 0; cell < cells.length; cell++) {
      if (!cell(cell).isEmpty()) {
        totals.put(cell, cells[cell].totals());
      }
    }
    return totals.buildOrThrow();
  }
}
