package dev.azar.sim.internal.report;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.azar.sim.Distribution;
import dev.azar.sim.Estimate;
import dev.azar.sim.Result;
import dev.azar.sim.text.Figures;
import dev.azar.sim.text.TextTable;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * Writes a result for people, with each metric in plain words, a row for each group, and
 * distributions as bars.
 */
public final class ResultTable {
  private static final int MOST_BARS = 16;
  private static final int LONGEST_BAR = 40;

  private ResultTable() {}

  static String of(Result result) {
    StringJoiner sections =
        new StringJoiner("\n\n").add(heading(result)).add(metrics(result).toString());
    Caveats.remark(result).ifPresent(sections::add);
    if (!result.groups().isEmpty()) {
      sections.add(groups(result).toString());
    }
    result.series().values().stream()
        .map(SeriesReport::new)
        .forEach(series -> sections.add(series.title() + "\n" + series.table()));
    for (Estimate estimate : result.metrics().values()) {
      estimate
          .distribution()
          .filter(Bars::isWorthDrawing)
          .ifPresent(spread -> sections.add(bars(estimate, spread)));
    }
    return sections.toString();
  }

  static String heading(Result result) {
    return result.scenario() + ": " + circumstances(result);
  }

  static String circumstances(Result result) {
    List<String> parts =
        Lists.newArrayList(EstimateText.trials(result.trials()), "seed " + result.seed());
    parts.addAll(PackText.of(result).heading());
    result.facts().forEach((name, count) -> parts.add(name + " " + Figures.count(count)));
    List<String> bots = result.lineup().bots();
    if (!bots.isEmpty()) {
      parts.add((bots.stream().distinct().count() == 1 ? "bot " : "bots ") + result.lineup());
    }
    return String.join(", ", parts);
  }

  static TextTable metrics(Result result) {
    boolean anyExact =
        result.metrics().values().stream().anyMatch(estimate -> estimate.exact().isPresent());
    TextTable table =
        new TextTable("llrlr").row("", "metric", "value", "95% interval", anyExact ? "exact" : "");
    for (Estimate estimate : result.metrics().values()) {
      table.row(
          estimate.metric().label(),
          estimate.metric().name(),
          EstimateText.value(estimate),
          EstimateText.interval(estimate),
          EstimateText.exact(estimate));
    }
    return table;
  }

  static List<String> groupColumns(Result result) {
    return result.groups().values().stream()
        .flatMap(row -> row.keySet().stream())
        .distinct()
        .limit(EstimateText.MOST_COLUMNS)
        .toList();
  }

  public static TextTable groups(Result result) {
    List<String> names = groupColumns(result);
    TextTable table =
        new TextTable("lr")
            .row(ImmutableList.<String>builder().add("group", "trials").addAll(names).build());
    result
        .groups()
        .forEach(
            (group, row) -> {
              long trials = row.values().stream().mapToLong(Estimate::n).max().orElse(0);
              List<String> cells = Lists.newArrayList(group, Figures.count(trials));
              names.forEach(
                  name ->
                      cells.add(
                          Optional.ofNullable(row.get(name))
                              .map(EstimateText::withMargin)
                              .orElse("")));
              table.row(cells);
            });
    return table;
  }

  /** Returns the quantiles of a mean. A capped trial could have gone past any of them. */
  static String quantiles(Estimate estimate) {
    Distribution spread = estimate.distribution().orElseThrow();
    if (estimate.capped().any()) {
      return "With "
          + EstimateText.trials(estimate.capped().trials())
          + " stopped at a cap, the median is at least "
          + Figures.count(spread.quantile(0.5))
          + ", the 90th percentile at least "
          + Figures.count(spread.quantile(0.9))
          + ", and the 99th at least "
          + Figures.count(spread.quantile(0.99))
          + ".";
    }
    return "Half are "
        + Figures.count(spread.quantile(0.5))
        + " or less, 90% are "
        + Figures.count(spread.quantile(0.9))
        + " or less, and 99% are "
        + Figures.count(spread.quantile(0.99))
        + " or less.";
  }

  private static String bars(Estimate estimate, Distribution spread) {
    Bars bars = Bars.spanning(List.of(spread), MOST_BARS);
    List<String> labels = bars.labels();
    List<Double> shares = bars.shares(spread);
    double tallest = Collections.max(shares);
    TextTable table = new TextTable("rrl");
    for (int bar = 0; bar < shares.size(); bar++) {
      double share = shares.get(bar);
      table.row(
          labels.get(bar),
          share == 0 ? "" : share < 0.0005 ? "<0.1%" : Figures.percent(share, 1),
          "#".repeat((int) Math.round(share * LONGEST_BAR / tallest)));
    }
    return estimate.metric().label()
        + ": from "
        + extreme(spread.least())
        + (estimate.capped().any() ? " to at least " : " to ")
        + extreme(spread.most())
        + "\n"
        + table
        + "\n"
        + quantiles(estimate);
  }

  private static String extreme(Distribution.Extreme extreme) {
    return Figures.count(extreme.value()) + " (trial " + extreme.trial() + ")";
  }
}
