package dev.azar.sim.internal.report;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.azar.sim.Analysis;
import dev.azar.sim.cli.Format;
import dev.azar.sim.text.Figures;
import dev.azar.sim.text.JsonText;
import dev.azar.sim.text.Plain;
import dev.azar.sim.text.TextTable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** Writes an exact analysis as a table, as JSON or as CSV. */
public record AnalysisText(String scenario, PackText pack, Analysis analysis) {
  private static final MathContext FOR_PEOPLE = new MathContext(7, RoundingMode.HALF_EVEN);
  private static final String NEVER = "never";

  public String in(Format format) {
    return switch (format) {
      case TABLE -> table();
      case JSON -> json();
      case CSV -> csv();
    };
  }

  private String table() {
    TextTable figures = new TextTable("lrl");
    analysis
        .figures()
        .forEach(figure -> figures.row(figure.name(), digits(figure.value()), figure.label()));
    StringJoiner text =
        new StringJoiner("\n\n")
            .add(scenario + ", exactly: " + analysis.basis())
            .add(figures.toString());
    quantiles().ifPresent(text::add);
    analysis.tables().forEach(table -> text.add(table.title() + "\n" + grid(table)));
    return text.toString();
  }

  /** Returns a row for each figure that has quantiles, if any has. */
  private Optional<String> quantiles() {
    List<Analysis.Figure> spread =
        analysis.figures().stream().filter(figure -> !figure.quantiles().isEmpty()).toList();
    if (spread.isEmpty()) {
      return Optional.empty();
    }
    List<String> names =
        spread.stream().flatMap(figure -> figure.quantiles().keySet().stream()).distinct().toList();
    TextTable rows = new TextTable("lr").row(Lists.asList("", names.toArray(String[]::new)));
    for (Analysis.Figure figure : spread) {
      Map<String, String> cells = Maps.transformValues(figure.quantiles(), Figures::count);
      rows.row(
          Lists.asList(
              figure.name(),
              names.stream().map(name -> cells.getOrDefault(name, "")).toArray(String[]::new)));
    }
    return Optional.of("Quantiles: 99% of the time, the value is p99 or less\n" + rows);
  }

  private static TextTable grid(Analysis.Table table) {
    TextTable grid =
        new TextTable("lr").row(Lists.asList("", table.columns().toArray(String[]::new)));
    table
        .rows()
        .forEach(
            (row, values) ->
                grid.row(
                    Lists.asList(
                        row,
                        values.stream()
                            .map(
                                value ->
                                    Double.isFinite(value)
                                        ? Figures.fixed(value, table.decimals())
                                        : NEVER)
                            .toArray(String[]::new))));
    return grid;
  }

  private static String digits(double value) {
    return Double.isFinite(value) ? new BigDecimal(value).round(FOR_PEOPLE).toPlainString() : NEVER;
  }

  private String json() {
    Map<String, Object> metrics = new LinkedHashMap<>();
    for (Analysis.Figure figure : analysis.figures()) {
      metrics.put(
          figure.name(),
          ImmutableMap.builder()
              .put("value", figure.value())
              .putAll(figure.quantiles())
              .buildOrThrow());
    }
    Map<String, Object> tables = new LinkedHashMap<>();
    analysis.tables().forEach(table -> tables.put(table.name(), cells(table)));
    return JsonText.of(
        ImmutableMap.of(
            "scenario",
            scenario,
            "basis",
            analysis.basis(),
            "pack",
            pack.json(),
            "metrics",
            metrics,
            "groups",
            ImmutableMap.of(),
            "tables",
            tables));
  }

  private String csv() {
    StringJoiner lines = new StringJoiner("\n").add("group,metric,value");
    for (Analysis.Figure figure : analysis.figures()) {
      lines.add(csvRow("", figure.name(), figure.value()));
      figure
          .quantiles()
          .forEach(
              (name, value) ->
                  lines.add(
                      Plain.csvRow(List.of("", figure.name() + "." + name, value.toString()))));
    }
    for (Analysis.Table table : analysis.tables()) {
      cells(table)
          .forEach(
              (row, values) ->
                  values.forEach(
                      (column, value) ->
                          lines.add(csvRow(row, table.name() + "." + column, value))));
    }
    return lines.toString();
  }

  private static String csvRow(String group, String metric, double value) {
    return Plain.csvRow(List.of(group, metric, Double.isFinite(value) ? Figures.plain(value) : ""));
  }

  private static Map<String, Map<String, Double>> cells(Analysis.Table table) {
    return Maps.transformValues(
        table.rows(),
        values ->
            Maps.toMap(table.columns(), column -> values.get(table.columns().indexOf(column))));
  }
}
