package dev.azar.sim.internal.stats;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.sim.Metric;
import dev.azar.sim.Plan;
import dev.azar.sim.Series;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A finished {@link Plan}: a cell for each metric, in a row for the whole run and one for each
 * group.
 */
public record CellLayout(
    ImmutableList<Metric> metrics,
    ImmutableList<String> groups,
    ImmutableMap<String, Long> facts,
    ImmutableMap<String, Double> exact,
    ImmutableMap<String, Double> jackpots,
    ImmutableList<Series> series) {
  /** Returns how many steps all the series have together. */
  public int seriesColumns() {
    return series.stream().mapToInt(Series::steps).sum();
  }

  /** Returns how many cells the series add to a tally, after those of the metrics. */
  public int seriesCells() {
    return seriesColumns() * (groups.size() + 1);
  }

  /** Returns the cell of one step of a series, in the whole run (row 0) or in a group. */
  public int seriesCell(int row, int column) {
    return cells() + column * (groups.size() + 1) + row;
  }

  /** Returns how many cells the metrics have. */
  public int cells() {
    return metrics.size() * (groups.size() + 1);
  }

  public Metric metricOf(int cell) {
    return metrics.get(cell % metrics.size());
  }

  /**
   * Returns the cell of a metric with this name and kind, in the group with this name or in the
   * whole run.
   */
  public OptionalInt cellOf(Metric like, Optional<String> group) {
    int row = group.isEmpty() ? 0 : groups.indexOf(group.get()) + 1;
    return metrics.stream()
        .filter(metric -> group.isEmpty() || row > 0)
        .filter(metric -> metric.name().equals(like.name()) && metric.kind() == like.kind())
        .mapToInt(metric -> row * metrics.size() + metrics.indexOf(metric))
        .findFirst();
  }

  public Optional<String> groupOf(int cell) {
    int row = cell / metrics.size();
    return row == 0 ? Optional.empty() : Optional.of(groups.get(row - 1));
  }
}
