package dev.azar.sim;

import com.google.common.collect.ImmutableSortedMap;
import java.util.Map;

/** The exact totals of one experiment over some trials, in constant memory. */
final class Tally implements Observer {
  private final Cell[] cells;

  Tally(Layout layout) {
    cells = new Cell[layout.cells()];
    for (int cell = 0; cell < cells.length; cell++) {
      cells[cell] = new Cell(layout.metricOf(cell).kind());
    }
  }

  @Override
  public void observe(int cell, long trial, long x, long y) {
    cells[cell].add(trial, x, y);
  }

  Cell cell(int index) {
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
      if (!cells[cell].isEmpty()) {
        totals.put(cell, cells[cell].totals());
      }
    }
    return totals.buildOrThrow();
  }
}
