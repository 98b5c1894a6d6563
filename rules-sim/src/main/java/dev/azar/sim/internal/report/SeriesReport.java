package dev.azar.sim.internal.report;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import dev.azar.sim.Distribution;
import dev.azar.sim.Estimate;
import dev.azar.sim.Trajectory;
import dev.azar.sim.text.Figures;
import dev.azar.sim.text.TextTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes a series as JSON, as a table and as a chart. People see a median within a band. */
record SeriesReport(Trajectory series) {
  private static final int MOST_ROWS = 10;

  /** With more lines than this, bands hide each other, so only the whole run is shown. */
  private static final int MOST_LINES = 6;

  String title() {
    return series.label() + ", by " + series.unit() + ": the median, and the middle 90% of trials";
  }

  Map<String, Object> json() {
    return ImmutableMap.of(
        "label", series.label(),
        "unit", series.unit(),
        "points", json(series.points()),
        "groups", Maps.transformValues(series.groups(), SeriesReport::json));
  }

  /** Returns evenly spaced steps, always with the last. */
  TextTable table() {
    List<String> heading = new ArrayList<>(List.of(series.unit()));
    lines().keySet().forEach(name -> heading.add(name.isEmpty() ? "all" : name));
    TextTable table = new TextTable("r").row(heading);
    List<Integer> steps = series.points().keySet().asList();
    int stride = (steps.size() + MOST_ROWS - 1) / MOST_ROWS;
    for (int i = (steps.size() - 1) % stride; i < steps.size(); i += stride) {
      int step = steps.get(i);
      List<String> cells = new ArrayList<>(List.of(Integer.toString(step)));
      lines()
          .values()
          .forEach(line -> cells.add(at(line, step).map(SeriesReport::text).orElse("")));
      table.row(cells);
    }
    return table;
  }

  Charts.Chart chart() {
    List<Integer> steps = series.points().keySet().asList();
    List<Map<String, Object>> drawn = new ArrayList<>();
    lines()
        .forEach(
            (name, line) ->
                drawn.add(
                    ImmutableMap.of(
                        "name",
                        name,
                        "points",
                        steps.stream()
                            .map(step -> at(line, step).map(SeriesReport::point).orElse(Map.of()))
                            .toList())));
    boolean neverNegative =
        series.points().values().stream()
            .allMatch(point -> point.distribution().orElseThrow().least().value() >= 0);
    return new Charts.Chart(
        ImmutableMap.of(
            "type",
            "curve",
            "title",
            title(),
            "across",
            series.unit(),
            "floor",
            neverNegative ? 0 : Double.NEGATIVE_INFINITY,
            "ceiling",
            Double.POSITIVE_INFINITY,
            "percent",
            false,
            "labels",
            steps.stream().map(String::valueOf).toList(),
            "series",
            drawn));
  }

  private Map<String, ImmutableSortedMap<Integer, Estimate>> lines() {
    return series.groups().isEmpty() || series.groups().size() > MOST_LINES
        ? ImmutableMap.of("", series.points())
        : series.groups();
  }

  private static Optional<Distribution> at(Map<Integer, Estimate> line, int step) {
    return Optional.ofNullable(line.get(step)).flatMap(Estimate::distribution);
  }

  private static Map<String, Object> point(Distribution spread) {
    return ImmutableMap.of(
        "value", spread.quantile(0.5),
        "low", spread.quantile(0.05),
        "high", spread.quantile(0.95),
        "text", text(spread));
  }

  private static String text(Distribution spread) {
    return "%s (%s to %s)"
        .formatted(
            Figures.count(spread.quantile(0.5)),
            Figures.count(spread.quantile(0.05)),
            Figures.count(spread.quantile(0.95)));
  }

  private static List<Map<String, Object>> json(Map<Integer, Estimate> line) {
    List<Map<String, Object>> points = new ArrayList<>();
    line.forEach(
        (step, estimate) -> {
          Map<String, Object> point = new LinkedHashMap<>();
          point.put("at", step);
          point.putAll(ResultData.fields(estimate));
          points.add(point);
        });
    return points;
  }
}
