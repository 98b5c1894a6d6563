package dev.azar.sim.internal.report;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.azar.kernel.Names;
import dev.azar.sim.Difference;
import dev.azar.sim.Estimate;
import dev.azar.sim.Result;
import dev.azar.sim.study.SkillResult;
import dev.azar.sim.text.Figures;
import dev.azar.sim.text.TextTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes the result of {@code skill} in each format. */
public record SkillFindings(SkillResult found, String command) implements Findings {
  @Override
  public String table() {
    List<String> parts = new ArrayList<>();
    parts.add(found.top().scenario() + ": " + circumstances());
    parts.add(rungs().toString());
    found.lastStep().ifPresent(step -> parts.add(trends().toString()));
    if (!remarks().isEmpty()) {
      parts.add(String.join("\n", remarks()));
    }
    return String.join("\n\n", parts);
  }

  @Override
  public Map<String, Object> json() {
    Map<String, Object> root = ResultData.heading(found.top());
    root.put("rungs", Lists.transform(found.rungs(), SkillFindings::fields));
    root.put("settled", Maps.toMap(metrics(), m -> found.trend(m) == SkillResult.Trend.SETTLED));
    root.put("trends", Maps.toMap(metrics(), this::trendFields));
    found
        .worthOfLastStep()
        .ifPresent(
            share ->
                root.put(
                    "headToHead",
                    ImmutableMap.of(
                        "value", share.value(),
                        "low", share.interval().low(),
                        "high", share.interval().high())));
    found.gainingSeat().ifPresent(seat -> root.put("gainingSeat", seat.number()));
    return root;
  }

  @Override
  public List<List<String>> csv() {
    List<String> fields = List.of("value", "low", "high", "n");
    List<List<String>> rows = new ArrayList<>();
    List<Estimate> all = new ArrayList<>();
    rows.add(ImmutableList.<String>builder().add("bot", "group", "metric").addAll(fields).build());
    for (SkillResult.Rung rung : found.rungs()) {
      Map<String, Map<String, Estimate>> groups = new LinkedHashMap<>();
      groups.put("", rung.result().metrics());
      groups.putAll(rung.result().groups());
      groups.forEach(
          (group, row) ->
              row.forEach(
                  (metric, estimate) -> {
                    List<String> cells = Lists.newArrayList(rung.bot(), group, metric);
                    cells.addAll(ResultData.cells(Optional.of(estimate), fields));
                    rows.add(cells);
                    all.add(estimate);
                  }));
    }
    return Caveats.appended(rows, all.stream());
  }

  @Override
  public HtmlReport page() {
    HtmlReport page = new HtmlReport(found.top().scenario(), circumstances(), command);
    metrics().stream().limit(1).forEach(metric -> page.finding(finding(metric)));
    remarks().forEach(page::finding);
    page.inputs(Lists.transform(found.rungs(), SkillResult.Rung::result)).section("Rung by rung");
    List<String> bots = Lists.transform(found.rungs(), SkillResult.Rung::bot);
    for (String metric : metrics()) {
      List<Optional<Estimate>> line = Lists.transform(found.rungs(), r -> r.result().find(metric));
      if (line.stream().flatMap(Optional::stream).anyMatch(point -> point.value() != 0)) {
        String title = found.top().metric(metric).metric().label();
        page.chart(Charts.curve(title, "bot", bots, ImmutableMap.of("", line)));
      }
    }
    return page.folded("Each rung as a table", rungs())
        .section("Does skill change it?")
        .table(trends());
  }

  private String finding(String metric) {
    Map<String, Estimate> rungs = new LinkedHashMap<>();
    found
        .rungs()
        .forEach(rung -> rung.result().find(metric).ifPresent(its -> rungs.put(rung.bot(), its)));
    return found.top().metric(metric).metric().label()
        + ": "
        + (found.dependsOnSkill(metric)
            ? Headline.range(rungs, "with").orElse("it changes with skill")
            : "no clear change with skill")
        + ".";
  }

  private List<String> metrics() {
    return found.top().metrics().keySet().asList();
  }

  private String circumstances() {
    Result top = found.top();
    boolean equal = found.rungs().stream().allMatch(r -> r.result().trials() == top.trials());
    List<String> parts =
        Lists.newArrayList(
            found.rungs().size()
                + " rungs"
                + (equal ? " of " + EstimateText.trials(top.trials()) : ""),
            "seed " + top.seed());
    parts.addAll(PackText.of(top).heading());
    if (top.lineup().mistakes() > 0) {
      parts.add(top.lineup().mistakes() + "% mistakes");
    }
    return String.join(", ", parts);
  }

  private TextTable rungs() {
    List<String> shown = metrics().stream().limit(EstimateText.MOST_COLUMNS).toList();
    TextTable table =
        new TextTable("lr").row(Stream.concat(Stream.of("bot"), shown.stream()).toList());
    for (SkillResult.Rung rung : found.rungs()) {
      List<String> cells = Lists.newArrayList(rung.bot());
      shown.forEach(m -> cells.add(rung.result().find(m).map(EstimateText::withMargin).orElse("")));
      table.row(cells);
    }
    return table;
  }

  private TextTable trends() {
    TextTable table = new TextTable("llrll").row("", "with skill", "last step", "95% interval", "");
    for (String metric : metrics()) {
      Optional<Estimate> change = found.lastStepOf(metric).map(Difference::change);
      table.row(
          found.top().metric(metric).metric().label(),
          found.dependsOnSkill(metric) ? "changes" : "no clear change",
          change.map(EstimateText::change).orElse(""),
          change.map(EstimateText::intervalOfChange).orElse(""),
          switch (found.trend(metric)) {
            case SETTLED -> "settled";
            case RISING -> "still rising";
            case FALLING -> "still falling";
            case UNCLEAR -> "too few trials to tell";
          });
    }
    return table;
  }

  private List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    String top = found.rungs().get(found.rungs().size() - 1).bot();
    found
        .worthOfLastStep()
        .ifPresent(
            share ->
                remarks.add(
                    ("Against " + found.rungs().get(found.rungs().size() - 2).bot() + ", " + top)
                        + (" takes " + Figures.percent(share.value(), 1) + " of the points (")
                        + (Figures.percent(share.interval().low(), 1) + " to ")
                        + (Figures.percent(share.interval().high(), 1) + "), over both seats.")));
    found
        .leads()
        .ifPresent(
            ends ->
                remarks.add(
                    found
                            .gainingSeat()
                            .map(seat -> "Seat " + seat + " gains under good play")
                            .orElse("Neither seat clearly gains under good play")
                        + (": seat 0 leads by " + EstimateText.withMargin(ends.get(0)))
                        + (" wins a match with " + found.rungs().get(0).bot())
                        + (", and by " + EstimateText.withMargin(ends.get(1)))
                        + (" with " + top + ".")));
    return remarks;
  }

  private Map<String, Object> trendFields(String metric) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("trend", Names.of(found.trend(metric)));
    fields.put("dependsOnSkill", found.dependsOnSkill(metric));
    found.lastStepOf(metric).ifPresent(s -> fields.put("lastStep", ResultData.fields(s.change())));
    return fields;
  }

  private static Map<String, Object> fields(SkillResult.Rung rung) {
    return ImmutableMap.<String, Object>builder()
        .put("bot", rung.bot())
        .put("trials", rung.result().trials())
        .putAll(ResultData.body(rung.result()))
        .buildOrThrow();
  }
}
