package dev.azar.sim.internal.report;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.azar.kernel.Names;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.cli.internal.Usage;
import dev.azar.sim.study.Band;
import dev.azar.sim.study.GateResult;
import dev.azar.sim.study.GateResult.CheckRun;
import dev.azar.sim.study.GateResult.Expectation;
import dev.azar.sim.text.TextTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Writes the result of {@code gate} in each format. */
public record GateFindings(String file, GateResult gate, String command) implements Findings {
  @Override
  public int status() {
    return gate.passes() ? Subcommand.DONE : Subcommand.FAILED;
  }

  @Override
  public String table() {
    StringJoiner sections = new StringJoiner("\n\n");
    for (CheckRun run : gate.checks()) {
      sections.add(
          run.title()
              + ": "
              + EstimateText.trials(run.result().trials())
              + "\n"
              + lines(run)
              + (passes(run) ? "" : "\nSee: " + commandFor(run)));
    }
    return sections.add(summary()).toString();
  }

  @Override
  public Map<String, Object> json() {
    return ImmutableMap.of(
        "gate",
        file,
        "passed",
        gate.count(Band.Verdict.PASS),
        "failed",
        gate.count(Band.Verdict.FAIL),
        "undecided",
        gate.count(Band.Verdict.UNDECIDED),
        "checks",
        Lists.transform(gate.checks(), GateFindings::jsonCheck));
  }

  @Override
  public List<List<String>> csv() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("check", "metric", "expected", "value", "low", "high", "n", "verdict"));
    for (CheckRun run : gate.checks()) {
      run.expectations()
          .forEach(
              line ->
                  rows.add(
                      ImmutableList.<String>builder()
                          .add(run.title(), line.metric(), line.band().text())
                          .addAll(
                              ResultData.cells(line.found(), List.of("value", "low", "high", "n")))
                          .add(Names.of(line.verdict()))
                          .build()));
    }
    return Caveats.appended(rows, "", Lists.transform(gate.expectations(), Expectation::found));
  }

  @Override
  public HtmlReport page() {
    HtmlReport page =
        new HtmlReport(gate.passes() ? "The gate passes" : "The gate does not pass", file, command)
            .finding(summary());
    List<CheckRun> failuresFirst =
        gate.checks().stream().sorted(Comparator.comparing(GateFindings::passes)).toList();
    for (CheckRun run : failuresFirst) {
      for (Expectation line : run.expectations()) {
        if (line.verdict() != Band.Verdict.PASS) {
          page.finding(
              (run.title() + ": " + line.metric() + " is ")
                  + line.found().map(EstimateText::withMargin).orElse("never measured")
                  + (", and should be " + line.band().text() + "."));
        }
      }
      PackText.sharedInputs(List.of(run.result()))
          .forEach((name, value) -> page.input(run.title() + ": " + name, value));
      page.section(run.title());
      run.expectations()
          .forEach(
              line ->
                  line.found()
                      .ifPresent(
                          found ->
                              page.chart(Charts.expectation(line.metric(), found, line.band()))));
      page.folded("As a table", lines(run)).command("Run it with", commandFor(run));
    }
    return page;
  }

  private static boolean passes(CheckRun run) {
    return run.expectations().stream().allMatch(line -> line.verdict() == Band.Verdict.PASS);
  }

  private static String commandFor(CheckRun run) {
    // An interrupted gate may not have begun this check.
    long trials = run.result().trials();
    return Usage.command(
        "sim", run.job(), trials == 0 ? List.of() : List.of("-n", Long.toString(trials)));
  }

  private String summary() {
    long capped = gate.expectations().stream().filter(Expectation::isHiddenByCap).count();
    long few = gate.count(Band.Verdict.UNDECIDED) - capped;
    return gate.count(Band.Verdict.PASS)
        + " passed, "
        + gate.count(Band.Verdict.FAIL)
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
    for (Expectation line : run.expectations()) {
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
    Map<String, Object> check = new LinkedHashMap<>(ImmutableMap.of("name", run.title()));
    check.putAll(ResultData.heading(run.result()));
    check.put(
        "expect",
        run.expectations().stream()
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
