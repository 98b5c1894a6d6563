package dev.azar.sim.internal.report;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.azar.sim.Estimate;
import dev.azar.sim.Metric;
import dev.azar.sim.Result;
import dev.azar.sim.Trajectory;
import dev.azar.sim.text.JsonText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Turns a result into JSON fields and CSV rows. */
public final class ResultData {
  private static final ImmutableList<Integer> PERCENTILES =
      ImmutableList.of(5, 25, 50, 75, 90, 95, 99);
  private static final ImmutableList<String> CSV_FIELDS =
      ImmutableList.of(
          "value", "low", "high", "n", "exact", "min", "p5", "p25", "p50", "p75", "p90", "p95",
          "p99", "max");

  private ResultData() {}

  /** Returns the fields that say what was run. The caller may add to them. */
  public static Map<String, Object> heading(Result result) {
    Map<String, Object> root = new LinkedHashMap<>();
    root.put("scenario", result.scenario());
    root.put("seed", result.seed());
    root.put("trials", result.trials());
    root.putAll(result.facts());
    root.put("pack", PackText.of(result).json());
    return root;
  }

  public static Map<String, Object> body(Result result) {
    Map<String, Object> body = new LinkedHashMap<>();
    body.put("metrics", row(result.metrics()));
    body.put("groups", Maps.transformValues(result.groups(), ResultData::row));
    if (!result.series().isEmpty()) {
      body.put(
          "series", Maps.transformValues(result.series(), one -> new SeriesReport(one).json()));
    }
    return body;
  }

  /** Returns a row for each estimate of the result, and then for these further ones by name. */
  static List<List<String>> csv(Result result, Map<String, Estimate> further) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(ImmutableList.<String>builder().add("group", "metric").addAll(CSV_FIELDS).build());
    List<Estimate> estimates = new ArrayList<>();
    BiConsumer<String, Map<?, Estimate>> add =
        (group, row) -> {
          estimates.addAll(row.values());
          row.values()
              .forEach(estimate -> rows.add(csvRow(group, estimate.metric().name(), estimate)));
        };
    add.accept("", result.metrics());
    result.groups().forEach(add);
    for (Trajectory series : result.series().values()) {
      add.accept("", series.points());
      series.groups().forEach(add);
    }
    further.forEach((name, estimate) -> rows.add(csvRow("", name, estimate)));
    estimates.addAll(further.values());
    return Caveats.appended(rows, estimates.stream());
  }

  static Map<String, Object> row(Map<String, Estimate> row) {
    return Maps.transformValues(row, ResultData::fields);
  }

  static Map<String, Object> fields(Estimate estimate) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("value", estimate.value());
    // A capped rate has an upper end all the same: every capped trial might have said yes.
    estimate
        .interval()
        .map(range -> estimate.metric().kind() == Metric.Kind.RATE ? estimate.possible() : range)
        .ifPresent(
            range -> fields.putAll(ImmutableMap.of("low", range.low(), "high", range.high())));
    fields.put("n", estimate.n());
    fields.putAll(Caveats.fields(estimate));
    estimate.exact().ifPresent(exact -> fields.put("exact", exact));
    estimate
        .distribution()
        .ifPresent(
            spread -> {
              fields.put("min", spread.least().value());
              PERCENTILES.forEach(
                  percent -> fields.put("p" + percent, spread.quantile(percent / 100.0)));
              fields.put("max", spread.most().value());
              fields.put("minTrial", spread.least().trial());
              fields.put("maxTrial", spread.most().trial());
            });
    return fields;
  }

  /**
   * Returns these JSON fields of an estimate as CSV cells. A field that it lacks gives an empty
   * cell.
   */
  static List<String> cells(Optional<Estimate> estimate, List<String> names) {
    Map<String, Object> fields = estimate.map(ResultData::fields).orElse(ImmutableMap.of());
    return names.stream()
        .map(name -> fields.containsKey(name) ? JsonText.of(fields.get(name)) : "")
        .toList();
  }

  private static List<String> csvRow(String group, String name, Estimate estimate) {
    return ImmutableList.<String>builder()
        .add(group, name)
        .addAll(cells(Optional.of(estimate), CSV_FIELDS))
        .build();
  }
}
