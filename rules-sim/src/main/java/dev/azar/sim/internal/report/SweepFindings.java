package dev.azar.sim.internal.report;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.azar.sim.Estimate;
import dev.azar.sim.Result;
import dev.azar.sim.internal.study.TypedNumber;
import dev.azar.sim.study.Sweep;
import dev.azar.sim.text.Figures;
import dev.azar.sim.text.TextTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * Writes the result of {@code sweep} in each format.
 *
 * @param rows the second axis changes fastest; those after an interruption are missing
 * @param chosen the metrics that the user asked to see, if any
 */
public record SweepFindings(
    List<Sweep.Axis> axes, List<Sweep.Point> rows, List<String> chosen, String command)
    implements Findings {
  private static final ImmutableList<String> CSV_FIELDS = ImmutableList.of("value", "low", "high");
  private static final int MOST_CURVES = 8;
  private static final int MOST_CHARTED_METRICS = 12;

  @Override
  public String table() {
    StringJoiner sections =
        new StringJoiner("\n\n").add(first().scenario() + ": " + circumstances());
    if (axes.size() == 1) {
      sections.add(list().toString());
    } else {
      shown(EstimateText.MOST_COLUMNS).stream()
          .filter(this::isWorthShowing)
          .forEach(metric -> sections.add(title(metric) + "\n" + grid(metric)));
    }
    chosen.stream()
        .filter(metric -> !isMeasured(metric))
        .forEach(metric -> sections.add("No trial measured " + metric + "."));
    return sections.toString();
  }

  @Override
  public Map<String, Object> json() {
    return ImmutableMap.of(
        "scenario",
        first().scenario(),
        "seed",
        first().seed(),
        "vary",
        Lists.transform(axes, Sweep.Axis::key),
        "rows",
        Lists.transform(rows, SweepFindings::jsonRow));
  }

  @Override
  public List<List<String>> csv() {
    List<String> metrics = shown(Integer.MAX_VALUE);
    List<String> header = new ArrayList<>(Lists.transform(axes, Sweep.Axis::key));
    header.add("trials");
    metrics.forEach(metric -> header.addAll(List.of(metric, metric + ".low", metric + ".high")));
    List<List<String>> lines = new ArrayList<>(List.of(header));
    for (Sweep.Point row : rows) {
      List<String> cells = new ArrayList<>(row.at().values());
      cells.add(Long.toString(row.result().trials()));
      metrics.forEach(
          metric -> cells.addAll(ResultData.cells(row.result().find(metric), CSV_FIELDS)));
      lines.add(cells);
    }
    for (String metric : metrics) {
      lines = Caveats.appended(lines, metric + ".", column(metric));
    }
    return lines;
  }

  @Override
  public HtmlReport page() {
    HtmlReport page =
        new HtmlReport(
            first().scenario()
                + " by "
                + String.join(" and ", Lists.transform(axes, Sweep.Axis::key)),
            circumstances(),
            command);
    List<String> metrics =
        shown(MOST_CHARTED_METRICS).stream().filter(this::isWorthShowing).toList();
    metrics.stream().limit(1).forEach(metric -> page.finding(finding(metric)));
    page.inputs(rows.stream().map(Sweep.Point::result).toList());
    axes.forEach(axis -> page.input(axis.key(), String.join(", ", axis.values())));
    if (axes.size() == 2) {
      for (String metric : metrics) {
        page.section(title(metric));
        Map<String, List<Optional<Estimate>>> lines = lines(metric);
        page.chart(Charts.heat("Each run", axes.get(1).key(), values(1), axes.get(0).key(), lines));
        if (lines.size() <= MOST_CURVES) {
          page.chart(
              Charts.curve(
                  "A line for each " + axes.get(0).key(), axes.get(1).key(), values(1), lines));
        }
        page.folded("As a table, with margins", grid(metric));
      }
      return page;
    }
    metrics.stream().limit(1).forEach(metric -> addGroups(page, metric));
    page.section("Metrics");
    metrics.forEach(
        metric ->
            page.chart(
                Charts.curve(
                    title(metric),
                    axes.get(0).key(),
                    values(0),
                    ImmutableMap.of("", column(metric)))));
    return page.folded("Each run as a table", list());
  }

  private String finding(String metric) {
    Map<String, Estimate> runs = new LinkedHashMap<>();
    rows.forEach(row -> row.result().find(metric).ifPresent(its -> runs.put(row.label(), its)));
    return title(metric)
        + ": "
        + Headline.range(runs, "at").orElse("the runs do not clearly differ")
        + ".";
  }

  private void addGroups(HtmlReport page, String metric) {
    List<String> groups =
        rows.stream()
            .flatMap(row -> row.result().groups().keySet().stream())
            .distinct()
            .filter(group -> isMeasured(group + "/" + metric))
            .toList();
    Map<String, List<Optional<Estimate>>> lines =
        Maps.toMap(groups, group -> column(group + "/" + metric));
    if (!groups.isEmpty()) {
      page.section("By group")
          .chart(Charts.heat(title(metric), axes.get(0).key(), values(0), "", lines));
      if (groups.size() <= MOST_CURVES) {
        page.chart(Charts.curve(title(metric), axes.get(0).key(), values(0), lines));
      }
    }
  }

  private Result first() {
    return rows.get(0).result();
  }

  private String circumstances() {
    List<String> parts =
        Lists.newArrayList(
            rows.size()
                + (rows.size() == 1 ? " run" : " runs")
                + (hasEqualTrials() ? " of " + EstimateText.trials(first().trials()) : ""),
            "seed " + first().seed());
    List<String> varied =
        rows.get(0).at().entrySet().stream().map(at -> at.getKey() + "=" + at.getValue()).toList();
    PackText pack = PackText.of(first());
    boolean packVaries = axes.stream().anyMatch(axis -> axis.key().equals("pack"));
    parts.addAll(packVaries ? pack.overridesBut(varied) : pack.heading(varied));
    return String.join(", ", parts);
  }

  private boolean hasEqualTrials() {
    return rows.stream().allMatch(row -> row.result().trials() == first().trials());
  }

  private List<String> shown(int most) {
    return chosen.isEmpty()
        ? rows.stream()
            .flatMap(row -> row.result().metrics().keySet().stream())
            .distinct()
            .limit(most)
            .toList()
        : chosen;
  }

  private List<Optional<Estimate>> column(String metric) {
    return rows.stream().map(row -> row.result().find(metric)).toList();
  }

  private boolean isMeasured(String metric) {
    return column(metric).stream().anyMatch(Optional::isPresent);
  }

  /** A grid or a chart of nothing but zeros is left out, unless it was asked for or comes first. */
  private boolean isWorthShowing(String metric) {
    return isMeasured(metric)
        && (!chosen.isEmpty()
            || shown(1).contains(metric)
            || column(metric).stream()
                .flatMap(Optional::stream)
                .anyMatch(estimate -> estimate.value() != 0));
  }

  /**
   * A label that changes from run to run, as when it names the varied card, cannot be the title of
   * a whole chart.
   */
  private String title(String metric) {
    List<String> labels =
        column(metric).stream()
            .flatMap(Optional::stream)
            .map(estimate -> estimate.metric().label())
            .distinct()
            .toList();
    return labels.size() == 1 ? labels.get(0) + " (" + metric + ")" : metric;
  }

  private List<String> values(int axis) {
    return axes.get(axis).values();
  }

  /** Returns a grid's estimates, by the value of its first axis. */
  private Map<String, List<Optional<Estimate>>> lines(String metric) {
    Map<String, List<Optional<Estimate>>> lines = new LinkedHashMap<>();
    rows.forEach(
        row ->
            lines
                .computeIfAbsent(row.at().values().asList().get(0), unused -> new ArrayList<>())
                .add(row.result().find(metric)));
    return lines;
  }

  private TextTable list() {
    List<String> metrics = shown(EstimateText.MOST_COLUMNS);
    List<String> trials = hasEqualTrials() ? List.of() : List.of("trials");
    TextTable table =
        new TextTable("lr")
            .row(
                ImmutableList.<String>builder()
                    .add(axes.get(0).key())
                    .addAll(trials)
                    .addAll(metrics)
                    .build());
    for (Sweep.Point row : rows) {
      List<String> cells = Lists.newArrayList(row.at().values().asList().get(0));
      if (!trials.isEmpty()) {
        cells.add(Figures.count(row.result().trials()));
      }
      metrics.forEach(
          metric -> cells.add(row.result().find(metric).map(EstimateText::withMargin).orElse("")));
      table.row(cells);
    }
    return table;
  }

  private TextTable grid(String metric) {
    TextTable table =
        new TextTable("lr")
            .row(
                ImmutableList.<String>builder()
                    .add(axes.get(0).key() + " \\ " + axes.get(1).key())
                    .addAll(values(1))
                    .build());
    lines(metric)
        .forEach(
            (value, line) ->
                table.row(
                    Stream.concat(
                            Stream.of(value),
                            line.stream()
                                .map(cell -> cell.map(EstimateText::withMargin).orElse("")))
                        .toList()));
    return table;
  }

  private static Map<String, Object> jsonRow(Sweep.Point row) {
    return ImmutableMap.<String, Object>builder()
        .put("at", Maps.transformValues(row.at(), TypedNumber::forJson))
        .put("trials", row.result().trials())
        .putAll(ResultData.body(row.result()))
        .buildOrThrow();
  }
}
