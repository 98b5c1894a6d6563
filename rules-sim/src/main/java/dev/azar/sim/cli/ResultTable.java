package dev.azar.sim.cli;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.math.LongMath;
import com.google.common.primitives.Longs;
import dev.azar.sim.Distribution;
import dev.azar.sim.Estimate;
import dev.azar.sim.Metric;
import dev.azar.sim.Result;
import dev.azar.sim.text.Figures;
import dev.azar.sim.text.TextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * A result for people: each metric in plain words, a row for each group, and distributions as bars.
 */
final class ResultTable {
  private static final int MOST_BARS = 16;
  private static final int LONGEST_BAR = 40;
  private static final int MOST_GROUP_COLUMNS = 5;

  private ResultTable() {}

  static String of(Result result) {
    StringJoiner sections = new StringJoiner("\n\n").add(heading(result)).add(metrics(result));
    if (!result.groups().isEmpty()) {
      sections.add(groups(result));
    }
    for (Estimate estimate : result.metrics().values()) {
      estimate
          .distribution()
          .filter(spread -> spread.bins().size() > 1)
          .ifPresent(spread -> sections.add(bars(estimate, spread)));
    }
    return sections.toString();
  }

  static String heading(Result result) {
    List<String> parts = new ArrayList<>();
    parts.add(Figures.count(result.trials()) + (result.trials() == 1 ? " trial" : " trials"));
    parts.add("seed " + result.seed());
    if (!result.pack().hash().isEmpty()) {
      parts.add("pack " + result.pack().name());
      parts.addAll(result.pack().overrides());
    }
    result.facts().forEach((name, count) -> parts.add(name + " " + Figures.count(count)));
    return result.scenario() + ": " + String.join(", ", parts);
  }

  private static String metrics(Result result) {
    boolean anyExact =
        result.metrics().values().stream().anyMatch(estimate -> estimate.exact().isPresent());
    TextTable table =
        new TextTable("llrlr").row("", "metric", "value", "95% interval", anyExact ? "exact" : "");
    for (Estimate estimate : result.metrics().values()) {
      table.row(
          estimate.metric().label(),
          estimate.metric().name(),
          figure(estimate, estimate.value()),
          estimate
              .interval()
              .map(range -> figure(estimate, range.low()) + " to " + figure(estimate, range.high()))
              .orElse(""),
          estimate.exact().isPresent() ? figure(estimate, estimate.exact().getAsDouble()) : "");
    }
    return table.toString();
  }

  /** The first few metrics, so that a row fits a terminal; JSON and CSV have them all. */
  private static String groups(Result result) {
    List<String> names =
        result.groups().values().stream()
            .flatMap(row -> row.keySet().stream())
            .distinct()
            .limit(MOST_GROUP_COLUMNS)
            .toList();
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
                              .map(ResultTable::withMargin)
                              .orElse("")));
              table.row(cells);
            });
    return table.toString();
  }

  private static String bars(Estimate estimate, Distribution spread) {
    long least = spread.least().value();
    long most = spread.most().value();
    long width = (most - least) / MOST_BARS + 1;
    long[] counts = new long[(int) ((most - least) / width) + 1];
    for (Distribution.Bin bin : spread.bins()) {
      long middle = Longs.constrainToRange(LongMath.mean(bin.from(), bin.to()), least, most);
      counts[(int) ((middle - least) / width)] += bin.count();
    }
    long tallest = Longs.max(counts);
    TextTable table = new TextTable("rrl");
    for (int bar = 0; bar < counts.length; bar++) {
      long from = least + bar * width;
      long to = Math.min(most, from + width - 1);
      table.row(
          Figures.count(from) + (to == from ? "" : " to " + Figures.count(to)),
          Figures.percent((double) counts[bar] / estimate.n(), 1),
          "#".repeat((int) Math.round((double) counts[bar] * LONGEST_BAR / tallest)));
    }
    return estimate.metric().label()
        + ": from "
        + extreme(spread.least())
        + " to "
        + extreme(spread.most())
        + "\n"
        + table;
  }

  private static String extreme(Distribution.Extreme extreme) {
    return Figures.count(extreme.value()) + " (trial " + extreme.trial() + ")";
  }

  private static String withMargin(Estimate estimate) {
    return figure(estimate, estimate.value())
        + (estimate.interval().isEmpty() ? "" : " ±" + figure(estimate, margin(estimate)));
  }

  /** With as many decimals as the interval warrants. */
  private static String figure(Estimate estimate, double value) {
    return estimate.metric().kind() == Metric.Kind.RATE
        ? Figures.percent(value, Math.min(2, Figures.decimalsFor(100 * margin(estimate))))
        : Figures.fixed(value, Figures.decimalsFor(margin(estimate)));
  }

  private static double margin(Estimate estimate) {
    return estimate
        .interval()
        .map(range -> Math.max(range.high() - estimate.value(), estimate.value() - range.low()))
        .orElse(0.0);
  }
}
