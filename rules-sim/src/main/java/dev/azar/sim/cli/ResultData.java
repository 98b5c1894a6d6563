package dev.azar.sim.cli;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.azar.data.pack.PackRef;
import dev.azar.sim.Estimate;
import dev.azar.sim.Result;
import dev.azar.sim.text.Figures;
import dev.azar.sim.text.JsonText;
import dev.azar.sim.text.Plain;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** A result for programs and spreadsheets. */
final class ResultData {
  private ResultData() {}

  static String json(Result result) {
    Map<String, Object> root = new LinkedHashMap<>();
    root.put("scenario", result.scenario());
    root.put("seed", result.seed());
    root.put("trials", result.trials());
    root.putAll(result.facts());
    root.put("pack", pack(result.pack()));
    root.put("metrics", row(result.metrics()));
    root.put("groups", Maps.transformValues(result.groups(), ResultData::row));
    return JsonText.of(root);
  }

  static String csv(Result result) {
    StringJoiner lines = new StringJoiner("\n").add("group,metric,value,low,high,n,exact");
    result.metrics().values().forEach(estimate -> lines.add(csvRow("", estimate)));
    result
        .groups()
        .forEach(
            (group, row) -> row.values().forEach(estimate -> lines.add(csvRow(group, estimate))));
    return lines.toString();
  }

  static Map<String, Object> pack(PackRef pack) {
    return ImmutableMap.of(
        "name",
        pack.name(),
        "version",
        pack.version(),
        "hash",
        pack.hash(),
        "overrides",
        pack.overrides());
  }

  private static Map<String, Object> row(Map<String, Estimate> row) {
    return Maps.transformValues(row, ResultData::fields);
  }

  private static Map<String, Object> fields(Estimate estimate) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("value", estimate.value());
    estimate
        .interval()
        .ifPresent(
            range -> fields.putAll(ImmutableMap.of("low", range.low(), "high", range.high())));
    fields.put("n", estimate.n());
    estimate.exact().ifPresent(exact -> fields.put("exact", exact));
    return fields;
  }

  private static String csvRow(String group, Estimate estimate) {
    return Plain.csvRow(
        List.of(
            group,
            estimate.metric().name(),
            Figures.plain(estimate.value()),
            estimate.interval().map(range -> Figures.plain(range.low())).orElse(""),
            estimate.interval().map(range -> Figures.plain(range.high())).orElse(""),
            Long.toString(estimate.n()),
            estimate.exact().isPresent() ? Figures.plain(estimate.exact().getAsDouble()) : ""));
  }
}
