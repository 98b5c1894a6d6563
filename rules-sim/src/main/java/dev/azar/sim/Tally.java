package dev.azar.sim;

import java.util.Arrays;

/** The exact totals of some trials, in constant memory. */
final class Tally {
  private final Cell[] cells;
  private long trials;

  Tally(Layout layout) {
    cells = new Cell[layout.cells()];
    Arrays.setAll(cells, cell -> new Cell(layout.metricOf(cell).kind()));
  }

  Cell cell(int index) {
    return cells[index];
  }

  long trials() {
    return trials;
  }

  void countTrial() {
    trials++;
  }

  void add(Tally other) {
    trials += other.trials;
    for (int cell = 0; cell < cells.length; cell++) {
      cells[cell].add(other.cells[cell]);
    }
  }
}
