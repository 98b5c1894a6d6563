package dev.azar.sim;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;

/**
 * A finished {@link Plan}: a cell for each metric, in a row for the whole run and one for each
 * group.
 */
record Layout(
    ImmutableList<Metric> metrics,
    ImmutableList<String> groups,
    ImmutableMap<String, Long> facts,
    ImmutableMap<String, Double> exact) {
  int cells() {
    return metrics.size() * (groups.size() + 1);
  }

  Metric metricOf(int cell) {
    return metrics.get(cell % metrics.size());
  }
}
