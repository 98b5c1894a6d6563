package dev.azar.sim.internal.report;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import dev.azar.sim.cli.internal.Usage;
import dev.azar.sim.study.Band;
import dev.azar.sim.study.OptimizationResult;
import dev.azar.sim.study.OptimizationResult.Answer;
import dev.azar.sim.study.OptimizationResult.Case;
import dev.azar.sim.study.OptimizationResult.Effect;
import dev.azar.sim.study.OptimizationResult.Outcome;
import dev.azar.sim.text.Figures;
import dev.azar.sim.text.TextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The sentences and tables that the terminal and the report of {@code optimize} share. */
record OptimizeText(OptimizationResult found, long budget) {
  String headline() {
    return switch (found.verdict()) {
      case MET -> "Every target is met";
      case NEAREST ->
          found.answer().stream()
                  .flatMap(answer -> answer.outcomes().stream())
                  .anyMatch(each -> each.verdict() == Band.Verdict.FAIL)
              ? "No values were found that meet every target"
              : "The trials cannot tell whether the best values meet every target";
      case INTERRUPTED -> "The search was interrupted";
    };
  }

  /** Returns what stands in the way of the targets, and then what the search cost. */
  List<String> remarks() {
    List<String> lines = new ArrayList<>();
    found
        .answer()
        .ifPresent(
            answer -> {
              answer
                  .conflicts()
                  .forEach(
                      set ->
                          lines.add(
                              set.size() == 1
                                  ? "Out of reach: no values that were tried clearly gave "
                                      + target(set.get(0))
                                      + ". Widen a range, or vary something else."
                                  : "In conflict: no values that were tried met all of "
                                      + set.stream()
                                          .map(OptimizeText::target)
                                          .collect(joining("; "))
                                      + ". Loosen one, or vary something else."));
              List<Outcome> open =
                  answer.outcomes().stream()
                      .filter(each -> each.verdict() == Band.Verdict.UNDECIDED)
                      .toList();
              if (open.stream().anyMatch(OptimizeText::isCapped)) {
                lines.add(
                    "Trials stopped at a cap. Raise the cap, or ask only for what a lower bound can show.");
              }
              if (!open.stream().allMatch(OptimizeText::isCapped)) {
                lines.add(
                    "A target passes when twice its interval lies within its range. Raise --budget, or widen the range.");
              }
            });
    lines.add(
        "It tried "
            + Figures.count(found.tried())
            + (found.tried() == 1 ? " combination" : " combinations")
            + " in "
            + Figures.count(found.trials())
            + " of "
            + EstimateText.trials(budget)
            + ".");
    if (!found.refusals().isEmpty()) {
      lines.add(
          "It skipped "
              + Figures.count(found.refusals().size())
              + " that cannot be run, such as: "
              + found.refusals().get(0).lines().findFirst().orElse(""));
    }
    return lines;
  }

  TextTable settings() {
    if (found.answer().isEmpty()) {
      TextTable table = new TextTable("lr").row("setting", "best so far, unconfirmed");
      found.values().forEach((key, value) -> table.row(key, value));
      return table;
    }
    TextTable table = new TextTable("lrrl").row("setting", "was", "now", "does it matter?");
    for (Effect effect : found.answer().get().effects()) {
      table.row(
          effect.key(),
          effect.before().orElse("unset"),
          found.values().getOrDefault(effect.key(), ""),
          influence(effect));
    }
    return table;
  }

  static TextTable targets(Answer answer) {
    TextTable table =
        new TextTable("llrl").row("target", "wanted", "on fresh seeds", "95% interval", "verdict");
    for (Outcome each : answer.outcomes()) {
      table.row(
          name(each),
          each.band().text(),
          each.found().map(EstimateText::value).orElse("never measured"),
          each.found().map(EstimateText::possible).orElse(""),
          switch (each.verdict()) {
            case PASS -> "met";
            case FAIL -> "MISSED";
            case UNDECIDED ->
                isCapped(each)
                    ? "capped: cannot tell"
                    : each.found().filter(estimate -> estimate.tooFewEvents()).isPresent()
                        ? "too few events"
                        : "too few trials to tell";
          });
    }
    return table;
  }

  static String commandFor(Case run) {
    return Usage.command(
        "sim", run.experiment().job(), List.of("-n", Long.toString(run.result().trials())));
  }

  static String name(Outcome outcome) {
    return outcome.metric() + (outcome.at().isEmpty() ? "" : " for " + at(outcome.at()));
  }

  static String at(Map<String, String> values) {
    return Joiner.on(", ").withKeyValueSeparator('=').join(values);
  }

  private static String target(Outcome outcome) {
    return name(outcome) + " " + outcome.band().text();
  }

  private static boolean isCapped(Outcome outcome) {
    return outcome.found().filter(each -> each.capped().above() > each.margin()).isPresent();
  }

  private static String influence(Effect effect) {
    return effect
        .largest()
        .map(
            shift ->
                "yes: at "
                    + shift.value()
                    + ", "
                    + name(shift.target())
                    + " is "
                    + EstimateText.withMargin(shift.found()))
        .orElse(
            effect.influence() == OptimizationResult.Influence.LITTLE
                ? "no clear effect"
                : "cannot tell");
  }
}
