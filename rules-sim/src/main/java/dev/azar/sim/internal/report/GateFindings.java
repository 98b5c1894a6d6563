package dev.azar.sim.internal.report;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.azar.kernel.Names;
import dev.azar.sim.Estimate;
import dev.azar.sim.Experiment;
import dev.azar.sim.Result;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.cli.internal.Usage;
import dev.azar.sim.internal.study.Band;
import dev.azar.sim.internal.study.GateFile;
import dev.azar.sim.text.TextTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** What {@code gate} found. */
public record GateFindings(String file, List<CheckRun> runs, String command) implements Findings {
  public record CheckRun(GateFile.Check check, Experiment experiment, Result result) {
    /** Those of the whole run first, then those of groups. */
    List<Expectation> lines() {
      return check.expect().entrySet().stream()
          .sorted(Comparator.comparing(expected -> expected.getKey().contains("/")))
          .map(
              expected ->
                  new Expectation(
                      expected.getKey(), expected.getValue(), result.find(expected.getKey())))
          .toList();
    }

    public String command() {
      // An interrupted gate may not have begun this check.
      List<String> trials =
          result.trials() == 0 ? List.of() : List.of("-n", Long.toString(result.trials()));
      return Usage.command("sim", experiment.job(), trials);
    }
  }

  record Expectation(String metric, Band band, Optional<Estimate> found) {
    Band.Verdict verdict() {
      return band.judge(found);
    }

    /** Whether it is undecided because of a cap, which more trials would not mend. */
    boolean isHiddenByCap() {
      return verdict() == Band.Verdict.UNDECIDED
          && found.filter(each -> each.capped().above() > each.margin()).isPresent();
    }
  }

  @Override
  public int status() {
    return count(Band.Verdict.FAIL) + count(Band.Verdict.UNDECIDED) == 0
        ? Subcommand.DONE
        : Subcommand.FAILED;
  }

  @Override
  public String table() {
    StringJoiner sections = new StringJoiner("\n\n");
    for (CheckRun run : runs) {
      boolean passed = run.lines().stream().allMatch(line -> line.verdict() == Band.Verdict.PASS);
      sections.add(
          run.check().title()
              + ": "
              + EstimateText.trials(run.result().trials())
              + "\n"
              + lines(run)
              + (passed ? "" : "\nSee: " + run.command()));
    }
    return sections.add(summary()).toString();
  }

  @Override
  public Map<String, Object> json() {
    return ImmutableMap.of(
        "gate",
        file,
        "passed",
        count(Band.Verdict.PASS),
        "failed",
        count(Band.Verdict.FAIL),
        "undecided",
        count(Band.Verdict.UNDECIDED),
        "checks",
        Lists.transform(runs, GateFindings::jsonCheck));
  }

  @Override
  public List<List<String>> csv() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("check", "metric", "expected", "value", "low", "high", "n", "verdict"));
    for (CheckRun run : runs) {
      run.lines()
          .forEach(
              line ->
                  rows.add(
                      ImmutableList.<String>builder()
                          .add(run.check().title(), line.metric(), line.band().text())
                          .addAll(
                              ResultData.cells(line.found(), List.of("value", "low", "high", "n")))
                          .add(Names.of(line.verdict()))
                          .build()));
    }
    return Caveats.appended(rows, "", expectations().map(Expectation::found).toList());
  }

  @Override
  public HtmlReport page() {
    HtmlReport page =
        new HtmlReport(
                status() == Subcommand.DONE ? "The gate passes" : "The gate does not pass",
                file,
                command)
            .tile(
                "Passed",
                Long.toString(count(Band.Verdict.PASS)),
                "the interval is inside its range")
            .tile("Failed", Long.toString(count(Band.Verdict.FAIL)), "the interval is outside it")
            .tile(
                "Undecided",
                Long.toString(count(Band.Verdict.UNDECIDED)),
                "too few trials to tell, or capped ones");
    for (CheckRun run : runs) {
      page.section(run.check().title());
      run.lines()
          .forEach(
              line ->
                  line.found()
                      .ifPresent(
                          found ->
                              page.chart(Charts.expectation(line.metric(), found, line.band()))));
      page.table(lines(run)).command("Run it with", run.command());
    }
    return page;
  }

  private Stream<Expectation> expectations() {
    return runs.stream().flatMap(run -> run.lines().stream());
  }

  private long count(Band.Verdict verdict) {
    return expectations().filter(line -> line.verdict() == verdict).count();
  }

  private String summary() {
    long capped = expectations().filter(Expectation::isHiddenByCap).count();
    long few = count(Band.Verdict.UNDECIDED) - capped;
    return count(Band.Verdict.PASS)
        + " passed, "
        + count(Band.Verdict.FAIL)
        + " failed"
        + (capped == 0 ? "" : ", " + capped + " hidden by a cap")
        + (few == 0
            ? "."
            : ", " + few + " with too few trials to tell. Raise the trials, or widen the range.")
        + (capped == 0 ? "" : " Raise the cap, or expect only what a lower bound can show.");
  }

  private static TextTable lines(CheckRun run) {
    TextTable table =
        new TextTable("llrl").row("metric", "expected", "value", "95% interval", "verdict");
    for (Expectation line : run.lines()) {
      table.row(
          line.metric(),
          line.band().text(),
          line.found().map(EstimateText::value).orElse("never measured"),
          line.found().map(EstimateText::possible).orElse(""),
          switch (line.verdict()) {
            case PASS -> "pass";
            case FAIL -> "FAIL";
            case UNDECIDED ->
                line.isHiddenByCap() ? "capped: cannot tell" : "too few trials to tell";
          });
    }
    return table;
  }

  private static Map<String, Object> jsonCheck(CheckRun run) {
    Map<String, Object> check = new LinkedHashMap<>(ImmutableMap.of("name", run.check().title()));
    check.putAll(ResultData.heading(run.result()));
    check.put(
        "expect",
        run.lines().stream()
            .collect(
                toImmutableMap(
                    Expectation::metric,
                    line ->
                        ImmutableMap.builder()
                            .put("verdict", Names.of(line.verdict()))
                            .put("expected", line.band().text())
                            .putAll(line.found().map(ResultData::fields).orElse(ImmutableMap.of()))
                            .buildOrThrow())));
    return check;
  }
}
