package dev.azar.sim;

import com.google.common.collect.ImmutableSortedMap;
import dev.azar.sim.internal.stats.Cell;
import dev.azar.sim.internal.stats.CellLayout;
import dev.azar.sim.internal.stats.CellObserver;
import dev.azar.sim.internal.stats.Repeats;
import dev.azar.sim.internal.stats.Totals;
import java.util.Arrays;
import java.util.Map;

/** The exact totals of one experiment over some trials, in constant memory. */
final class Tally implements CellObserver {
  private final CellLayout layout;
  private final Cell[] cells;
  private final Repeats repeats = new Repeats(this::addAlike);

  Tally(CellLayout layout) {
    this.layout = layout;
    this.cells = new Cell[layout.cells()];
    Arrays.setAll(cells, cell -> new Cell(layout.metricOf(cell).kind()));
  }

  @Override
  public void observe(int cell, long trial, long x, long y) {
    cells[cell].add(trial, x, y);
  }

  /** Where to count the trials that fit a {@link Brief}, in place of observing their cells. */
  Repeats repeats() {
    return repeats;
  }

  Cell cell(int index) {
    repeats.drain();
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

  private void addAlike(long brief, long firstTrial, long trials) {
    int columns = layout.metrics().size();
    int groupStart = Brief.groupRow(brief) * columns;
    Brief.read(
        brief,
        layout.metrics(),
        (metric, value) -> {
          cells[metric.cell(columns)].addAlike(firstTrial, trials, value);
          if (groupStart > 0) {
            cells[groupStart + metric.cell(columns)].addAlike(firstTrial, trials, value);
          }
        });
  }
}
