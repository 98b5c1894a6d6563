package dev.azar.sim.internal.report;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.azar.kernel.Names;
import dev.azar.sim.Distribution;
import dev.azar.sim.Estimate;
import dev.azar.sim.Interval;
import dev.azar.sim.Metric;
import dev.azar.sim.Result;
import dev.azar.sim.study.Band;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Builds the data of each kind of chart. {@code report.js} draws them. */
public final class Charts {
  /** This many charts fit in a row on a laptop. */
  static final int SIDE_BY_SIDE = 2;

  private static final int MOST_BARS = 40;

  /** The fields of one chart, which are written as JSON. */
  public record Chart(ImmutableMap<String, Object> fields) {
    Chart with(String name, Object value) {
      return new Chart(
          ImmutableMap.<String, Object>builder()
              .putAll(fields)
              .put(name, value)
              .buildKeepingLast());
    }

    Chart ofDifferences() {
      Chart chart = with("title", fields.get("title") + ": after minus before").with("zero", true);
      return fields.get("ceiling") instanceof Double ceiling
              && fields.get("floor") instanceof Double floor
          ? chart.with("floor", floor - ceiling).with("ceiling", ceiling - floor)
          : chart.with("floor", Double.NEGATIVE_INFINITY).with("ceiling", Double.POSITIVE_INFINITY);
    }
  }

  private Charts() {}

  /**
   * Groups the metrics that can share an axis. The rates are one group, the ratios from 0 to 1 are
   * another. A metric that shares its axis with no other is left out, as no chart of one point says
   * more than its figure.
   */
  static Collection<List<Metric>> byScale(Collection<Estimate> estimates) {
    Map<Object, List<Metric>> scales = new LinkedHashMap<>();
    for (Estimate estimate : estimates) {
      Metric metric = estimate.metric();
      boolean isShare =
          metric.kind() != Metric.Kind.MEAN && estimate.value() >= 0 && estimate.value() <= 1;
      scales
          .computeIfAbsent(isShare ? metric.kind() : metric.name(), unused -> new ArrayList<>())
          .add(metric);
    }
    return scales.values().stream().filter(scale -> scale.size() > 1).toList();
  }

  /** Returns a chart with an interval for each metric of each named result. */
  static Chart metrics(List<Metric> metrics, Map<String, Result> results) {
    return chart(
        "intervals",
        EstimateText.isPercent(metrics.get(0)) ? "Rates" : "Shares",
        Lists.transform(metrics, Metric::label),
        Maps.transformValues(
            results, result -> Lists.transform(metrics, metric -> result.find(metric.name()))));
  }

  /**
   * Returns a chart with an interval for each group, or nothing if the metric is 0 in all of them.
   */
  public static Optional<Chart> groups(String metric, Map<String, Result> results) {
    List<String> groups =
        results.values().stream()
            .flatMap(result -> result.groups().keySet().stream())
            .distinct()
            .toList();
    Map<String, List<Optional<Estimate>>> series =
        Maps.transformValues(
            results, result -> Lists.transform(groups, group -> result.find(group + "/" + metric)));
    return all(series)
        .filter(estimate -> estimate.value() != 0)
        .findFirst()
        .map(any -> chart("intervals", any.metric().label(), groups, series));
  }

  /** Returns a chart with an interval for each label, in each named series. */
  static Chart intervals(
      String title, List<String> labels, Map<String, List<Optional<Estimate>>> series) {
    return chart("intervals", title, labels, series);
  }

  static Chart expectation(String name, Estimate found, Band band) {
    return chart(
            "intervals",
            name + ", expected " + band,
            List.of(""),
            ImmutableMap.of("", List.of(Optional.of(found))))
        .with("band", List.of(band.least(), band.most()))
        .with("verdict", Names.of(band.judge(Optional.of(found))));
  }

  /** Returns a chart with an interval for each of these changes in a rate, around 0. */
  public static Chart changesInARate(String title, Map<String, Estimate> changes) {
    List<Optional<Estimate>> points = changes.values().stream().map(Optional::of).toList();
    return chart("intervals", title, List.copyOf(changes.keySet()), ImmutableMap.of("", points))
        .with("percent", true)
        .with("zero", true)
        .with("floor", -1.0);
  }

  static Chart curve(
      String title,
      String across,
      List<String> values,
      Map<String, List<Optional<Estimate>>> lines) {
    return chart("curve", title, values, lines).with("across", across);
  }

  static Chart heat(
      String title,
      String across,
      List<String> values,
      String down,
      Map<String, List<Optional<Estimate>>> lines) {
    return chart("heat", title, values, lines).with("across", across).with("down", down);
  }

  static Chart bars(Map<String, Distribution> spreads) {
    Bars bars = Bars.spanning(spreads.values(), MOST_BARS);
    return new Chart(
        ImmutableMap.of(
            "type",
            "bars",
            "title",
            "Share of the trials",
            "percent",
            true,
            "floor",
            0,
            "ceiling",
            1,
            "labels",
            bars.labels(),
            "series",
            spreads.entrySet().stream()
                .map(
                    spread ->
                        ImmutableMap.of(
                            "name", spread.getKey(), "shares", bars.shares(spread.getValue())))
                .toList()));
  }

  private static Chart chart(
      String type,
      String title,
      List<String> labels,
      Map<String, List<Optional<Estimate>>> series) {
    return new Chart(
        ImmutableMap.of(
            "type",
            type,
            "title",
            title,
            "floor",
            all(series).mapToDouble(Charts::floor).min().orElse(0),
            "ceiling",
            all(series).mapToDouble(estimate -> estimate.metric().most()).max().orElse(1),
            "percent",
            all(series).anyMatch(estimate -> EstimateText.isPercent(estimate.metric())),
            "labels",
            labels,
            "series",
            series.entrySet().stream()
                .map(
                    line ->
                        ImmutableMap.of(
                            "name",
                            line.getKey(),
                            "points",
                            Lists.transform(line.getValue(), Charts::point)))
                .toList()));
  }

  /**
   * Returns the lowest that an axis may go. A metric that never went below 0 is taken to be a
   * count.
   */
  private static double floor(Estimate estimate) {
    double low = estimate.interval().map(Interval::low).orElse(estimate.value());
    boolean count = low >= 0 && estimate.exact().orElse(0) >= 0;
    return Math.max(estimate.metric().least(), count ? 0 : Double.NEGATIVE_INFINITY);
  }

  private static Stream<Estimate> all(Map<String, List<Optional<Estimate>>> series) {
    return series.values().stream().flatMap(List::stream).flatMap(Optional::stream);
  }

  /** Returns the fields of one point. There are none if nothing was measured. */
  private static Map<String, Object> point(Optional<Estimate> measured) {
    Map<String, Object> point = new LinkedHashMap<>();
    measured.ifPresent(
        estimate -> {
          point.putAll(
              Maps.filterKeys(
                  ResultData.fields(estimate),
                  ImmutableSet.of("value", "low", "high", "exact", "bound", "tooFewEvents")
                      ::contains));
          point.put("text", EstimateText.withMargin(estimate));
        });
    return point;
  }
}
