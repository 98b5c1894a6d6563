package dev.azar.sim.internal.report;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.azar.sim.Distribution;
import dev.azar.sim.Estimate;
import dev.azar.sim.Interval;
import dev.azar.sim.Result;
import dev.azar.sim.internal.stats.Intervals;
import dev.azar.sim.text.Figures;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/** Draws each {@link Result.Curve}: the chance of being done, against what has been spent. */
final class CurveCharts {
  private static final int MOST_POINTS = 256;

  /** The curve ends where all but this share of the trials are done. */
  private static final double TAIL = 0.001;

  private CurveCharts() {}

  /** Adds a section with a line for each named result, if their scenario declares curves. */
  static void addTo(HtmlReport page, Map<String, Result> results) {
    List<String> names =
        results.values().stream()
            .flatMap(result -> result.curves().stream())
            .map(Result.Curve::across)
            .distinct()
            .toList();
    if (!names.isEmpty()) {
      page.section("The chance of being done");
      names.forEach(across -> page.chart(chart(across, results)));
    }
  }

  private static Charts.Chart chart(String across, Map<String, Result> results) {
    Map<String, Map<Long, Map<String, Object>>> lines = new LinkedHashMap<>();
    results.forEach(
        (name, result) ->
            result.curves().stream()
                .filter(curve -> curve.across().equals(across))
                .forEach(curve -> lines.put(name, points(curve, result.find(curve.metric())))));
    SortedSet<Long> places = new TreeSet<>();
    lines.values().forEach(line -> places.addAll(line.keySet()));
    List<Long> labels = List.copyOf(places);
    return new Charts.Chart(
            ImmutableMap.of(
                "type",
                "curve",
                "percent",
                true,
                "floor",
                0,
                "ceiling",
                1,
                "labels",
                Lists.transform(labels, String::valueOf)))
        .with("title", "Against " + across)
        .with("across", across)
        .with(
            "series",
            lines.entrySet().stream()
                .map(
                    line ->
                        ImmutableMap.of(
                            "name",
                            line.getKey(),
                            "points",
                            Lists.transform(
                                labels, at -> line.getValue().getOrDefault(at, Map.of()))))
                .toList());
  }

  /**
   * Takes a point just below each multiple of a power of two. A histogram's bins end there, so no
   * point needs part of a bin.
   */
  private static Map<Long, Map<String, Object>> points(
      Result.Curve curve, Optional<Estimate> measured) {
    Map<Long, Map<String, Object>> points = new LinkedHashMap<>();
    if (measured.isEmpty()) {
      return points;
    }
    Estimate length = measured.get();
    Distribution spread = length.distribution().orElseThrow();
    long end = Math.max(0, spread.quantile(1 - TAIL));
    long spacing = Math.max(1, 2 * Long.highestOneBit(end / MOST_POINTS));
    // A trial that stopped at a cap is not done there.
    long last =
        length.capped().any() ? Math.min(end, spread.most().value() - 1) : end + spacing - 1;
    int bin = 0;
    long done = 0;
    for (long at = spacing - 1; at <= last; at += spacing) {
      while (bin < spread.bins().size() && spread.bins().get(bin).to() <= at) {
        done += spread.bins().get(bin++).count();
      }
      double share = done / (double) length.n();
      Interval range = Intervals.wilson(share, (double) length.n());
      Map<String, Object> point = new LinkedHashMap<>();
      point.put("value", share);
      point.put("low", range.low());
      point.put("high", range.high());
      point.put("text", Figures.percent(share, 1) + " are done");
      if (curve.exact().containsKey(at)) {
        point.put("exact", requireNonNull(curve.exact().get(at)));
      }
      points.put(at * curve.each(), point);
    }
    return points;
  }
}
