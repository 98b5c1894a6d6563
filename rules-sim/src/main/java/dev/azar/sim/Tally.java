package dev.azar.sim;

import com.google.common.collect.ImmutableSortedMap;
import java.util.Arrays;
import java.util.Map;

/**
 * The exact totals of one experiment over some trials, in constant memory. Most trials give small
 * whole numbers, and those are merely counted until the totals are asked for.
 */
final class Tally implements Observer {
  private static final int SMALL = 64;

  private final Cell[] cells;
  private final int columns;

  /** By cell: the least value that is too large to be merely counted; 0 for a ratio. */
  private final int[] countedBelow;

  /** By cell and value. */
  private final long[] counted;

  /** By a group's cell and value, for trials that count in the whole run too. */
  private final long[] countedInBoth;

  private boolean settled = true;

  Tally(Layout layout) {
    cells = new Cell[layout.cells()];
    columns = layout.metrics().size();
    countedBelow = new int[cells.length];
    counted = new long[cells.length * SMALL];
    countedInBoth = new long[cells.length * SMALL];
    for (int cell = 0; cell < cells.length; cell++) {
      Metric.Kind kind = layout.metricOf(cell).kind();
      cells[cell] = new Cell(kind);
      countedBelow[cell] = kind == Metric.Kind.RATIO ? 0 : SMALL;
    }
  }

  @Override
  public void observe(int cell, long trial, long x, long y) {
    if (x < 0 || x >= countedBelow[cell]) {
      cells[cell].add(trial, x, y);
    } else if (counted[cell * SMALL + (int) x]++ == 0) {
      noteFirst(cell, trial, x);
    }
  }

  @Override
  public void observeInBoth(int cell, int groupCell, long trial, long x, long y) {
    if (x < 0 || x >= countedBelow[cell]) {
      Observer.super.observeInBoth(cell, groupCell, trial, x, y);
    } else if (countedInBoth[groupCell * SMALL + (int) x]++ == 0) {
      noteFirst(cell, trial, x);
      noteFirst(groupCell, trial, x);
    }
  }

  Cell cell(int index) {
    if (!settled) {
      settle();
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

  private void noteFirst(int cell, long trial, long x) {
    cells[cell].noteExtremes(trial, x);
    settled = false;
  }

  private void settle() {
    for (int place = 0; place < counted.length; place++) {
      if (counted[place] + countedInBoth[place] > 0) {
        cells[place / SMALL].addAlike(counted[place] + countedInBoth[place], place % SMALL);
        cells[place / SMALL % columns].addAlike(countedInBoth[place], place % SMALL);
      }
    }
    Arrays.fill(counted, 0);
    Arrays.fill(countedInBoth, 0);
    settled = true;
  }
}
