package dev.azar.sim.internal.report;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.kernel.Names;
import dev.azar.sim.Estimate;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.Metric;
import dev.azar.sim.Result;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.internal.study.JobChange;
import dev.azar.sim.internal.study.NumberRange;
import dev.azar.sim.internal.study.TargetSearch;
import dev.azar.sim.internal.study.TuneVerdict;
import dev.azar.sim.internal.study.TypedNumber;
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

/** What {@code tune} found. */
public record TuneFindings(
    Job job,
    JobChange knob,
    NumberRange span,
    Goal goal,
    TargetSearch.Found search,
    Optional<Answer> answer,
    boolean interrupted,
    String command)
    implements Findings {
  /** {@code --target}. */
  public record Goal(String name, Metric metric, double value) {
    public static Goal parse(String text, Experiment experiment) {
      JobChange given = JobChange.parse("--target", text, "win=50%");
      Metric metric = experiment.metric(given.key());
      double value =
          TypedNumber.parse(given.value())
              .orElseThrow(
                  () ->
                      new BadInputException(
                          "--target " + text + ": \"" + given.value() + "\" is not a number."));
      if (EstimateText.isPercent(metric) && (value < 0 || value > 1)) {
        throw new BadInputException(
            "--target "
                + text
                + ": "
                + given.key()
                + " is a rate, from 0 to 1. For a percentage, add %.");
      }
      return new Goal(given.key(), metric, value);
    }

    public Estimate in(Result result, JobChange at) {
      return result
          .find(name)
          .orElseThrow(
              () ->
                  new BadInputException(
                      "--target: at "
                          + at
                          + " no trial measured "
                          + name
                          + ". Narrow the range, or raise -n."));
    }

    @Override
    public String toString() {
      return name + " = " + TypedNumber.text(value, metric);
    }
  }

  /** The best value, and its run on seeds that the search never saw. */
  public record Answer(JobChange setting, Result result, Estimate confirmed, String command) {}

  @Override
  public int status() {
    return answer.isPresent() && verdict() != TuneVerdict.UNDECIDED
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
        + answer.map(found -> "\nRun it with: " + found.command()).orElse("");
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
                knob.key(),
                "metric",
                goal.name(),
                "target",
                goal.value(),
                "verdict",
                Names.of(verdict())));
    answer.ifPresent(
        found -> {
          root.put("value", found.setting().jsonValue());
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
                        .put("at", knob.with(span.value(probe.getKey())).jsonValue())
                        .putAll(ResultData.fields(probe.getValue()))
                        .buildOrThrow())
            .toList());
    return root;
  }

  @Override
  public List<List<String>> csv() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("stage", knob.key(), goal.name(), "low", "high", "n"));
    search
        .probes()
        .forEach((place, estimate) -> rows.add(csvRow("search", span.value(place), estimate)));
    answer.ifPresent(
        found -> rows.add(csvRow("confirmed", found.setting().value(), found.confirmed())));
    return Caveats.appended(rows, estimates());
  }

  @Override
  public HtmlReport page() {
    HtmlReport page =
        new HtmlReport(job.scenario() + ": tuning " + knob.key(), circumstances(), command);
    page.tile(
        "Target for " + goal.name(),
        TypedNumber.text(goal.value(), goal.metric()),
        goal.metric().label());
    answer.ifPresent(
        found ->
            page.tile(
                    knob.key(),
                    found.setting().value(),
                    verdict() == TuneVerdict.MET
                        ? "meets the target"
                        : verdict() == TuneVerdict.NEAREST ? "is the nearest" : "is only a guess")
                .tile(
                    "On fresh seeds",
                    EstimateText.value(found.confirmed()),
                    EstimateText.interval(found.confirmed())));
    page.section("The search").paragraph(conclusion());
    if (!search.probes().isEmpty()) {
      page.chart(
          Charts.curve(
                  goal.metric().label(),
                  knob.key(),
                  search.probes().keySet().stream().map(span::value).toList(),
                  ImmutableMap.of("", search.probes().values().stream().map(Optional::of).toList()))
              .with("target", goal.value()));
    }
    page.table(probes());
    answer.ifPresent(
        found ->
            page.section("At " + found.setting())
                .table(ResultTable.metrics(found.result()))
                .command("Run it with", found.command()));
    return page;
  }

  private TuneVerdict verdict() {
    return answer.isEmpty() && interrupted
        ? TuneVerdict.INTERRUPTED
        : TuneVerdict.of(search, answer.map(Answer::confirmed), goal.value());
  }

  private String circumstances() {
    return "looking for " + goal + " in " + knob + ", seed " + job.seed();
  }

  private String conclusion() {
    return switch (verdict()) {
      case MET ->
          answer.orElseThrow().setting()
              + " meets the target, as nearly as these trials can tell."
              + confirmation();
      case NEAREST ->
          "No value meets the target. The nearest is "
              + answer.orElseThrow().setting()
              + "."
              + confirmation();
      case OUT_OF_RANGE ->
          "The target lies outside the range: over "
              + knob
              + ", "
              + goal.name()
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
              + answer
                  .map(found -> "\nThe best guess is " + found.setting() + "." + confirmation())
                  .orElse("");
      case INTERRUPTED -> "The search was interrupted.";
    };
  }

  /** The estimates of the search, and then that of the fresh seeds. */
  private Stream<Estimate> estimates() {
    return Stream.concat(search.probes().values().stream(), answer.stream().map(Answer::confirmed));
  }

  private String confirmation() {
    Estimate confirmed = answer.orElseThrow().confirmed();
    return "\nOn "
        + EstimateText.trials(confirmed.n())
        + " with fresh seeds, "
        + goal.name()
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
    TextTable table = new TextTable("lr").row(knob.key(), "trials", goal.name());
    search
        .probes()
        .forEach(
            (place, estimate) ->
                table.row(
                    span.value(place),
                    Figures.count(estimate.n()),
                    EstimateText.withMargin(estimate)));
    return table;
  }

  private static List<String> csvRow(String stage, String value, Estimate estimate) {
    return ImmutableList.<String>builder()
        .add(stage, value)
        .addAll(ResultData.cells(Optional.of(estimate), List.of("value", "low", "high", "n")))
        .build();
  }
}
