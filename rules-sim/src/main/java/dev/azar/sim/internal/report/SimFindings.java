package dev.azar.sim.internal.report;

import com.google.common.collect.ImmutableMap;
import dev.azar.sim.Estimate;
import dev.azar.sim.Job;
import dev.azar.sim.Result;
import dev.azar.sim.Trajectory;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes the result of {@code sim} in each format. */
public record SimFindings(Job job, Result result, String command, Optional<Evidence> evidence)
    implements Findings {
  /** Takes a result whose report is to show no events and no logs. */
  public SimFindings(Job job, Result result, String command) {
    this(job, result, command, Optional.empty());
  }

  @Override
  public String table() {
    return ResultTable.of(result)
        + events().map(events -> "\n\n" + events.text("Events")).orElse("");
  }

  @Override
  public Map<String, Object> json() {
    Map<String, Object> root = ResultData.heading(result);
    if (!result.lineup().bots().isEmpty()) {
      root.put("bots", result.lineup().bots());
      root.put("mistakes", result.lineup().mistakes());
    }
    root.putAll(ResultData.body(result));
    events().ifPresent(events -> root.putAll(events.json()));
    return root;
  }

  @Override
  public List<List<String>> csv() {
    return ResultData.csv(result, events().map(EventBreakdown::estimates).orElse(Map.of()));
  }

  private Optional<EventBreakdown> events() {
    return result.explanation().map(EventBreakdown::new);
  }

  @Override
  public HtmlReport page() {
    HtmlReport page = new HtmlReport(result.scenario(), ResultTable.circumstances(result), command);
    page.finding(Headline.of(result)).inputs(result);
    if (result.groups().size() > 1) {
      page.section("By group");
      ResultTable.groupColumns(result).stream()
          .flatMap(metric -> Charts.groups(metric, ImmutableMap.of("", result)).stream())
          .limit(Charts.SIDE_BY_SIDE)
          .forEach(page::chart);
      page.folded("Each group as a table", ResultTable.groups(result));
    }
    CurveCharts.addTo(page, ImmutableMap.of("", result));
    page.section("Metrics").table(ResultTable.metrics(result));
    Caveats.remark(result).ifPresent(page::paragraph);
    if (result.groups().size() == 1) {
      page.table(ResultTable.groups(result));
    }
    for (Trajectory series : result.series().values()) {
      SeriesReport report = new SeriesReport(series);
      page.section(series.label()).chart(report.chart()).table(report.table());
    }
    evidence.ifPresent(trials -> trials.addEvents(page));
    for (Estimate estimate : result.metrics().values()) {
      estimate
          .distribution()
          .filter(Bars::isWorthDrawing)
          .ifPresent(
              spread ->
                  page.section(estimate.metric().label())
                      .chart(Charts.bars(ImmutableMap.of("", spread)))
                      .paragraph(ResultTable.quantiles(estimate))
                      .extremes("", job, estimate));
    }
    evidence.ifPresent(trials -> trials.addExtremes(page, "The extreme trials, step by step"));
    return page;
  }
}
