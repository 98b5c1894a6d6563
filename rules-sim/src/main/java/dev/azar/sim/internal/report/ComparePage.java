package dev.azar.sim.internal.report;

import com.google.common.collect.ImmutableMap;
import dev.azar.sim.Contrast;
import dev.azar.sim.Difference;
import dev.azar.sim.Distribution;
import dev.azar.sim.Estimate;
import dev.azar.sim.Metric;
import dev.azar.sim.Result;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Builds the report of {@code compare}. */
record ComparePage(CompareFindings findings) {
  HtmlReport build() {
    Contrast contrast = findings.contrast();
    HtmlReport page =
        new HtmlReport(
            contrast.before().scenario() + ": " + findings.changed(),
            ResultTable.circumstances(contrast.before()),
            findings.command());
    page.finding(finding()).inputs(contrast.before()).input("The change", findings.changed());
    contrast.after().inputs().entrySet().stream()
        .filter(input -> !input.getValue().equals(contrast.before().inputs().get(input.getKey())))
        .forEach(input -> page.input(input.getKey() + ", after", input.getValue()));
    if (!contrast.groups().isEmpty()) {
      ImmutableMap<String, Result> sides =
          ImmutableMap.of("before", contrast.before(), "after", contrast.after());
      page.section("By group");
      ResultTable.groupColumns(contrast.changes()).stream()
          .flatMap(metric -> Charts.groups(metric, sides).stream())
          .limit(Charts.SIDE_BY_SIDE)
          .forEach(page::chart);
      page.folded("The differences as a table, where * marks a real one", findings.groups());
    }
    CurveCharts.addTo(
        page, ImmutableMap.of("before", contrast.before(), "after", contrast.after()));
    page.section("Before and after").table(findings.metrics());
    findings.remarks().forEach(page::paragraph);
    List<Estimate> onBothSides =
        contrast.metrics().values().stream().map(Difference::before).toList();
    for (List<Metric> scale : Charts.byScale(onBothSides)) {
      page.chart(Charts.metrics(scale, ImmutableMap.of("", contrast.changes())).ofDifferences());
    }
    addEvents(page);
    contrast.metrics().values().forEach(difference -> addDistributions(page, difference));
    findings.before().addExtremes(page, "The extreme trials before the change");
    findings.after().addExtremes(page, "The extreme trials after the change");
    return page;
  }

  private String finding() {
    Contrast contrast = findings.contrast();
    if (contrast.metrics().isEmpty()) {
      return "No metric was measured on both sides.";
    }
    Difference first = contrast.metrics().values().asList().get(0);
    Metric metric = first.change().metric();
    Map<String, Estimate> groups = new LinkedHashMap<>();
    contrast
        .groups()
        .forEach(
            (group, row) ->
                Optional.ofNullable(row.get(metric.name()))
                    .ifPresent(its -> groups.put(group, its.change())));
    List<String> others =
        contrast.metrics().values().stream()
            .skip(1)
            .filter(other -> other.verdict() == Difference.Verdict.REAL)
            .map(other -> other.change().metric().name())
            .toList();
    return (metric.label()
            + ": "
            + EstimateText.value(first.before())
            + " → "
            + EstimateText.value(first.after()))
        + (" (" + CompareFindings.inWords(first) + ").\n")
        + (groups.size() < 2
            ? ""
            : Headline.range(groups, "for")
                .map(range -> "The difference runs " + range + ".\n")
                .orElse(""))
        + (others.isEmpty()
            ? ""
            : "There is a real difference in " + String.join(", ", others) + ".");
  }

  private void addEvents(HtmlReport page) {
    Optional<EventBreakdown> before = findings.before().events();
    Optional<EventBreakdown> after = findings.after().events();
    if (before.isPresent() && after.isPresent()) {
      EventComparison events = new EventComparison(before.get(), after.get());
      page.section(findings.before().headingOf(before.get()) + ", before → after")
          .tableOrFolded("Every kind of event", events.table());
      events.remarks().forEach(page::paragraph);
    }
  }

  private void addDistributions(HtmlReport page, Difference difference) {
    Optional<Distribution> first = difference.before().distribution();
    Optional<Distribution> second = difference.after().distribution();
    if (first.isPresent()
        && second.isPresent()
        && (Bars.isWorthDrawing(first.get()) || Bars.isWorthDrawing(second.get()))) {
      page.section(difference.change().metric().label())
          .chart(Charts.bars(ImmutableMap.of("before", first.get(), "after", second.get())))
          .paragraph(
              "Before: "
                  + ResultTable.quantiles(difference.before())
                  + "\nAfter: "
                  + ResultTable.quantiles(difference.after()))
          .extremes(" before", findings.before().experiment().job(), difference.before())
          .extremes(" after", findings.after().experiment().job(), difference.after());
    }
  }
}
