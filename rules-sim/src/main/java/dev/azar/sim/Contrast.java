package dev.azar.sim;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.Map;

/**
 * The result of a comparison. A metric or a group has a difference only if both sides recorded it.
 *
 * @param metrics the whole run, by metric
 * @param groups each group, by metric
 */
public record Contrast(
    Result before,
    Result after,
    ImmutableMap<String, Difference> metrics,
    ImmutableMap<String, ImmutableMap<String, Difference>> groups) {
  /** Returns the differences, after minus before, in the shape of a result. */
  public Result changes() {
    return ImmutableResult.builder()
        .from(after)
        .metrics(changesIn(metrics))
        .groups(Maps.transformValues(groups, Contrast::changesIn))
        .build();
  }

  private static ImmutableMap<String, Estimate> changesIn(Map<String, Difference> row) {
    return ImmutableMap.copyOf(Maps.transformValues(row, Difference::change));
  }
}
// x
