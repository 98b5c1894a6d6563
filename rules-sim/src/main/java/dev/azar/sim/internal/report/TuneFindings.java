package dev.azar.sim.internal.report;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.Names;
import dev.azar.sim.Estimate;
import dev.azar.sim.Job;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.cli.internal.Usage;
import dev.azar.sim.internal.study.TypedNumber;
import dev.azar.sim.study.TuneVerdict;
import dev.azar.sim.study.Tuning;
import dev.azar.sim.study.TuningResult;
import dev.azar.sim.text.Figures;
import dev.azar.sim.text.TextTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes the result of {@code tune} in each format. */
public record TuneFindings(
    Job job, Tuning tuning, TuningResult search, List<String> trialWords, String command)
    implements Findings {
  @Override
  public int status() {
    return search.answer().isPresent() && search.verdict() != TuneVerdict.UNDECIDED
        ? Subcommand.DONE
        : Subcommand.FAILED;
  }

  @Override
  public String table() {
    return job.scenario()
        + ": "
        + circumstances()
        + "\n\n"
        + probes()
        + "\n\n"
        + conclusion()
        + search.answer().map(found -> "\nRun it with: " + commandFor(found)).orElse("");
  }

  @Override
  public Map<String, Object> json() {
    Map<String, Object> root =
        new LinkedHashMap<>(
            ImmutableMap.of(
                "scenario",
                job.scenario(),
                "seed",
                job.seed(),
                "vary",
                tuning.key(),
                "metric",
                tuning.target().name(),
                "target",
                tuning.target().value(),
                "verdict",
                Names.of(search.verdict())));
    search
        .answer()
        .ifPresent(
            found -> {
              root.put("value", TypedNumber.forJson(found.value()));
              root.put(
                  "confirmed",
                  ImmutableMap.builder()
                      .put("seed", found.result().seed())
                      .putAll(ResultData.fields(found.confirmed()))
                      .buildOrThrow());
              root.putAll(ResultData.body(found.result()));
            });
    root.put(
        "probes",
        search.probes().entrySet().stream()
            .map(
                probe ->
                    ImmutableMap.builder()
                        .put("at", TypedNumber.forJson(probe.getKey()))
                        .putAll(ResultData.fields(probe.getValue()))
                        .buildOrThrow())
            .toList());
    return root;
  }

  @Override
  public List<List<String>> csv() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("stage", tuning.key(), tuning.target().name(), "low", "high", "n"));
    search.probes().forEach((value, estimate) -> rows.add(csvRow("search", value, estimate)));
    search
        .answer()
        .ifPresent(found -> rows.add(csvRow("confirmed", found.value(), found.confirmed())));
    return Caveats.appended(rows, estimates());
  }

  @Override
  public HtmlReport page() {
    HtmlReport page =
        new HtmlReport(job.scenario() + ": tuning " + tuning.key(), circumstances(), command);
    page.finding(conclusion()).section("The search");
    search.answer().ifPresent(found -> page.inputs(found.result()));
    if (!search.probes().isEmpty()) {
      page.chart(
          Charts.curve(
                  tuning.target().metric().label(),
                  tuning.key(),
                  search.probes().keySet().asList(),
                  ImmutableMap.of("", search.probes().values().stream().map(Optional::of).toList()))
              .with("target", tuning.target().value()));
    }
    page.folded("Each value that was tried", probes());
    search
        .answer()
        .ifPresent(
            found ->
                page.section("At " + setting(found))
                    .table(ResultTable.metrics(found.result()))
                    .command("Run it with", commandFor(found)));
    return page;
  }

  private String setting(TuningResult.Answer answer) {
    return tuning.key() + "=" + answer.value();
  }

  private String commandFor(TuningResult.Answer answer) {
    return Usage.command("sim", answer.experiment().job(), trialWords);
  }

  private String circumstances() {
    return "looking for " + tuning.target() + " in " + tuning.range() + ", seed " + job.seed();
  }

  private String conclusion() {
    return switch (search.verdict()) {
      case MET ->
          setting(search.answer().orElseThrow())
              + " meets the target, as nearly as these trials can tell."
              + confirmation();
      case NEAREST ->
          "No value meets the target. The nearest is "
              + setting(search.answer().orElseThrow())
              + "."
              + confirmation();
      case OUT_OF_RANGE ->
          "The target lies outside the range: over "
              + tuning.range()
              + ", "
              + tuning.target().name()
              + " runs from "
              + EstimateText.value(
                  Collections.min(
                      search.probes().values(), Comparator.comparingDouble(Estimate::value)))
              + " to "
              + EstimateText.value(
                  Collections.max(
                      search.probes().values(), Comparator.comparingDouble(Estimate::value)))
              + ".\nWiden the range, or vary something else.";
      case UNDECIDED ->
          (estimates().anyMatch(estimate -> estimate.capped().any())
                  ? "Trials stopped at a cap, so the search cannot tell which value meets the target. Raise the cap."
                  : "There were too few events to tell which value meets the target. Raise -n.")
              + search
                  .answer()
                  .map(found -> "\nThe best guess is " + setting(found) + "." + confirmation())
                  .orElse("");
      case INTERRUPTED -> "The search was interrupted.";
    };
  }

  /** Returns the estimates of the search, and then that of the fresh seeds. */
  private Stream<Estimate> estimates() {
    return Stream.concat(
        search.probes().values().stream(),
        search.answer().stream().map(TuningResult.Answer::confirmed));
  }

  private String confirmation() {
    Estimate confirmed = search.answer().orElseThrow().confirmed();
    return "\nOn "
        + EstimateText.trials(confirmed.n())
        + " with fresh seeds, "
        + tuning.target().name()
        + " is "
        + EstimateText.withMargin(confirmed)
        + (confirmed.exact().isPresent() ? " (exact: " + EstimateText.exact(confirmed) + ")." : ".")
        + (search.crossings() > 1
            ? "\nThe range crosses the target "
                + search.crossings()
                + " times, and this is the first."
            : "");
  }

  private TextTable probes() {
    TextTable table = new TextTable("lr").row(tuning.key(), "trials", tuning.target().name());
    search
        .probes()
        .forEach(
            (value, estimate) ->
                table.row(value, Figures.count(estimate.n()), EstimateText.withMargin(estimate)));
    return table;
  }

  private static List<String> csvRow(String stage, String value, Estimate estimate) {
    return ImmutableList.<String>builder()
        .add(stage, value)
        .addAll(ResultData.cells(Optional.of(estimate), List.of("value", "low", "high", "n")))
        .build();
  }
}
