package dev.azar.sim.internal.report;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.azar.kernel.Names;
import dev.azar.sim.Job;
import dev.azar.sim.cli.Subcommand;
import dev.azar.sim.internal.study.TypedNumber;
import dev.azar.sim.study.OptimizationResult;
import dev.azar.sim.study.OptimizationResult.Case;
import dev.azar.sim.study.OptimizationResult.Effect;
import dev.azar.sim.study.OptimizationResult.Outcome;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Writes the result of {@code optimize} in each format. */
public record OptimizeFindings(Job job, long budget, OptimizationResult found, String command)
    implements Findings {
  @Override
  public int status() {
    return found.verdict() == OptimizationResult.Verdict.MET ? Subcommand.DONE : Subcommand.FAILED;
  }

  @Override
  public String table() {
    OptimizeText text = new OptimizeText(found, budget);
    StringJoiner parts =
        new StringJoiner("\n\n")
            .add(job.scenario() + ", seed " + job.seed() + ". " + text.headline() + ".");
    if (!found.values().isEmpty()) {
      parts.add(text.settings().toString());
    }
    found.answer().ifPresent(answer -> parts.add(OptimizeText.targets(answer).toString()));
    return parts
        .add(
            String.join("\n", text.remarks())
                + found.answer().stream()
                    .flatMap(answer -> answer.cases().stream())
                    .map(run -> "\nRun it with: " + OptimizeText.commandFor(run))
                    .collect(joining()))
        .toString();
  }

  @Override
  public Map<String, Object> json() {
    Map<String, Object> root = new LinkedHashMap<>();
    root.put("scenario", job.scenario());
    root.put("seed", job.seed());
    root.put("verdict", Names.of(found.verdict()));
    root.put("values", Maps.transformValues(found.values(), TypedNumber::forJson));
    root.put("trials", found.trials());
    root.put("budget", budget);
    root.put("tried", found.tried());
    root.put("refused", found.refusals().size());
    found
        .answer()
        .ifPresent(
            answer -> {
              root.put("targets", Lists.transform(answer.outcomes(), OptimizeFindings::jsonTarget));
              root.put(
                  "conflicts",
                  Lists.transform(
                      answer.conflicts(), set -> Lists.transform(set, OptimizeText::name)));
              root.put(
                  "settings",
                  Maps.transformValues(
                      Maps.uniqueIndex(answer.effects(), Effect::key),
                      OptimizeFindings::jsonEffect));
              root.put("confirmed", jsonCase(answer.cases().get(0)));
              if (answer.cases().size() > 1) {
                root.put("cases", Lists.transform(answer.cases(), OptimizeFindings::jsonCase));
              }
            });
    return root;
  }

  /** Returns a row for each target, and each row has the values. */
  @Override
  public List<List<String>> csv() {
    List<String> fields = List.of("value", "low", "high", "n");
    List<Outcome> outcomes =
        found.answer().map(OptimizationResult.Answer::outcomes).orElse(ImmutableList.of());
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        ImmutableList.<String>builder()
            .add("metric", "for", "expected")
            .addAll(fields)
            .add("verdict")
            .addAll(found.values().keySet())
            .build());
    outcomes.forEach(
        each ->
            rows.add(
                ImmutableList.<String>builder()
                    .add(each.metric(), OptimizeText.at(each.at()), each.band().text())
                    .addAll(ResultData.cells(each.found(), fields))
                    .add(Names.of(each.verdict()))
                    .addAll(found.values().values())
                    .build()));
    return Caveats.appended(rows, "", Lists.transform(outcomes, Outcome::found));
  }

  @Override
  public HtmlReport page() {
    OptimizeText text = new OptimizeText(found, budget);
    HtmlReport page =
        new HtmlReport(job.scenario() + ": optimize", "seed " + job.seed(), command)
            .finding(text.headline() + ".");
    page.section("The settings").table(text.settings());
    text.remarks().forEach(page::finding);
    found
        .answer()
        .ifPresent(
            answer -> {
              page.inputs(answer.cases().stream().map(Case::result).toList())
                  .section("The targets");
              answer
                  .outcomes()
                  .forEach(
                      each ->
                          each.found()
                              .ifPresent(
                                  estimate ->
                                      page.chart(
                                          Charts.expectation(
                                              OptimizeText.name(each), estimate, each.band()))));
              page.folded("As a table", OptimizeText.targets(answer));
              answer
                  .cases()
                  .forEach(run -> page.command("Run it with", OptimizeText.commandFor(run)));
            });
    return page;
  }

  private static Map<String, Object> jsonCase(Case run) {
    Map<String, Object> fields = new LinkedHashMap<>(jsonAt(run.at()));
    fields.putAll(ResultData.heading(run.result()));
    fields.putAll(ResultData.body(run.result()));
    return fields;
  }

  private static Map<String, Object> jsonTarget(Outcome each) {
    return ImmutableMap.<String, Object>builder()
        .put("metric", each.metric())
        .putAll(jsonAt(each.at()))
        .put("expected", each.band().text())
        .put("verdict", Names.of(each.verdict()))
        .putAll(each.found().map(ResultData::fields).orElse(Map.of()))
        .buildOrThrow();
  }

  private static Map<String, Object> jsonEffect(Effect effect) {
    Map<String, Object> fields = new LinkedHashMap<>();
    effect.before().ifPresent(value -> fields.put("was", TypedNumber.forJson(value)));
    fields.put("influence", Names.of(effect.influence()));
    effect
        .largest()
        .ifPresent(
            shift ->
                fields.put(
                    "largest",
                    ImmutableMap.builder()
                        .put("at", TypedNumber.forJson(shift.value()))
                        .put("target", OptimizeText.name(shift.target()))
                        .putAll(ResultData.fields(shift.found()))
                        .buildOrThrow()));
    return fields;
  }

  private static Map<String, Object> jsonAt(Map<String, String> at) {
    return at.isEmpty() ? Map.of() : Map.of("for", Maps.transformValues(at, TypedNumber::forJson));
  }
}
