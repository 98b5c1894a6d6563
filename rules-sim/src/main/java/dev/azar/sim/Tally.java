package dev.azar.sim;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import dev.azar.sim.internal.stats.Cell;
import dev.azar.sim.internal.stats.CellLayout;
import dev.azar.sim.internal.stats.CellObserver;
import dev.azar.sim.internal.stats.Estimator;
import dev.azar.sim.internal.stats.Totals;
import java.util.Arrays;
import java.util.Map;
import java.util.OptionalDouble;

/** The exact totals of one experiment over some trials, in constant memory. */
final class Tally implements CellObserver {
  private final CellLayout layout;
  private final Cell[] cells;

  Tally(CellLayout layout) {
    this.layout = layout;
    this.cells = new Cell[layout.cells() + layout.seriesCells()];
    Arrays.setAll(
        cells,
        cell -> new Cell(cell < layout.cells() ? layout.metricOf(cell).kind() : Metric.Kind.MEAN));
  }

  @Override
  public void observe(int cell, long trial, long x, long y, boolean capped) {
    cells[cell].add(trial, x, y, capped);
  }

  /**
   * Returns the estimates of one row, by metric. Row 0 is the whole run, and each group has a row.
   */
  ImmutableMap<String, Estimate> row(int row) {
    ImmutableMap.Builder<String, Estimate> estimates = ImmutableMap.builder();
    int columns = layout.metrics().size();
    for (int column = 0; column < columns; column++) {
      Metric metric = layout.metricOf(column);
      Cell cell = cells[row * columns + column];
      if (cell.moments().hasValue()) {
        Double exact = row == 0 ? layout.exact().get(metric.name()) : null;
        Cell kin =
            metric.kind() == Metric.Kind.MEAN && isSplitByGroups(column) ? cells[column] : cell;
        estimates.put(
            metric.name(),
            new Estimator(metric, cell, kin, layout.jackpots().getOrDefault(metric.name(), 0.0))
                .estimate(exact == null ? OptionalDouble.empty() : OptionalDouble.of(exact)));
      }
    }
    return estimates.buildOrThrow();
  }

  /** Returns the course of each series that any trial recorded, by its name. */
  ImmutableMap<String, Trajectory> series() {
    ImmutableMap.Builder<String, Trajectory> all = ImmutableMap.builder();
    for (Series series : layout.series()) {
      ImmutableMap.Builder<String, ImmutableSortedMap<Integer, Estimate>> groups =
          ImmutableMap.builder();
      for (int group = 0; group < layout.groups().size(); group++) {
        ImmutableSortedMap<Integer, Estimate> points = points(series, group + 1);
        if (!points.isEmpty()) {
          groups.put(layout.groups().get(group), points);
        }
      }
      ImmutableSortedMap<Integer, Estimate> whole = points(series, 0);
      if (!whole.isEmpty()) {
        all.put(
            series.name(),
            new Trajectory(series.label(), series.unit(), whole, groups.buildOrThrow()));
      }
    }
    return all.buildOrThrow();
  }

  private ImmutableSortedMap<Integer, Estimate> points(Series series, int row) {
    ImmutableSortedMap.Builder<Integer, Estimate> points = ImmutableSortedMap.naturalOrder();
    for (int step = 1; step <= series.steps(); step++) {
      Cell cell = cells[layout.seriesCell(row, series.column(step))];
      if (!cell.isEmpty()) {
        points.put(
            step, new Estimator(series.at(step), cell, cell, 0).estimate(OptionalDouble.empty()));
      }
    }
    return points.buildOrThrow();
  }

  Cell cell(int index) {
    return cells[index];
  }

  void add(Map<Integer, Totals.OfCell> totals) {
    for (Map.Entry<Integer, Totals.OfCell> entry : totals.entrySet()) {
      cells[entry.getKey()].add(entry.getValue());
    }
  }

  /** Returns the totals of the cells that any trial reached. */
  ImmutableSortedMap<Integer, Totals.OfCell> totals() {
    ImmutableSortedMap.Builder<Integer, Totals.OfCell> totals = ImmutableSortedMap.naturalOrder();
    for (int cell = 0; cell < cells.length; cell++) {
      if (!cell(cell).isEmpty()) {
        totals.put(cell, cells[cell].totals());
      }
    }
    return totals.buildOrThrow();
  }

  /**
   * Returns whether each trial counts in one group, so that a group's trials are like the whole
   * run's.
   */
  private boolean isSplitByGroups(int column) {
    int columns = layout.metrics().size();
    long inGroups = 0;
    for (int cell = columns + column; cell < layout.cells(); cell += columns) {
      inGroups += cells[cell].count();
    }
    return inGroups == cells[column].count();
  }
}
