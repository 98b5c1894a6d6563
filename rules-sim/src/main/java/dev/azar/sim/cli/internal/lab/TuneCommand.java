package dev.azar.sim.cli.internal.lab;

import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.kernel.InvalidValueException;
import dev.azar.sim.Budget;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.Result;
import dev.azar.sim.Scenarios;
import dev.azar.sim.cli.Terminal;
import dev.azar.sim.cli.internal.Usage;
import dev.azar.sim.internal.report.TuneFindings;
import dev.azar.sim.internal.study.JobChange;
import dev.azar.sim.internal.study.NumberRange;
import dev.azar.sim.internal.study.TargetSearch;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "tune",
    description =
        "Finds the value of a setting that meets a target, and confirms it on fresh seeds.",
    footer = {
      "%nExample: azar tune purgatory --set death.steps=1 \\",
      "  --vary death.waryPercent=0..100 --target win=50%%"
    })
public final class TuneCommand extends ScenarioCommand {
  /**
   * A value that is clearly off target still gets this share of the usual trials, to draw the curve
   * by.
   */
  private static final int ROUGH_SHARE = 20;

  @Option(
      names = "--vary",
      paramLabel = "K=a..b",
      required = true,
      description =
          "A scenario option or a pack path, and where to look. With a..b:step, only those steps.")
  private String vary = "";

  @Option(
      names = "--target",
      paramLabel = "METRIC=X",
      required = true,
      description = "Such as win=50%%, turns=12 or queen/win=0.6.")
  private String target = "";

  @Override
  public int run(Terminal terminal) {
    if (run.only().isPresent()) {
      throw new BadInputException("--trial: one trial cannot tune anything. Use it with azar sim.");
    }
    JobChange knob = JobChange.parse("--vary", vary, "death.waryPercent=0..100");
    Consumer<String> warnings = LabSession.warnings(terminal);
    NumberRange span = span(knob);
    Experiment first = JobChange.prepare(run.job(), List.of(knob.with(span.value(0))), warnings);
    JobChange.prepare(run.job(), List.of(knob.with(span.value(span.size() - 1))), warnings);
    TuneFindings.Goal goal = TuneFindings.Goal.parse(target, first);
    Budget budget = run.budget(first);
    long rough =
        Math.min(budget.trials(), Scenarios.named(first.job().scenario()).defaultTrials())
            / ROUGH_SHARE;
    Budget roughly =
        budget.until(
            result ->
                result.trials() >= rough
                    && result
                        .find(goal.name())
                        .filter(
                            found ->
                                !found.tooFewEvents()
                                    || TargetSearch.isClearOf(found, goal.value()))
                        .filter(found -> TargetSearch.isPlainlyOff(found, goal.value()))
                        .isPresent());
    String command = run.command(name(), List.of("--vary", vary, "--target", target));
    return LabSession.conduct(
        terminal,
        run.lab(),
        () -> subject(first, budget),
        session -> {
          TargetSearch.Found found =
              TargetSearch.among(
                  span.size(),
                  goal.value(),
                  (place, mayBeRough) -> {
                    JobChange setting = knob.with(span.value(place));
                    Result result =
                        session.run(
                            setting.value(),
                            JobChange.prepare(run.job(), List.of(setting), warnings),
                            mayBeRough ? roughly : budget);
                    return session.isStopped()
                        ? Optional.empty()
                        : Optional.of(goal.in(result, setting));
                  });
          Optional<TuneFindings.Answer> answer =
              found.best().stream()
                  .boxed()
                  .findFirst()
                  .flatMap(
                      place -> {
                        JobChange best = knob.with(span.value(place));
                        Job fresh =
                            new Job.Builder()
                                .from(run.job())
                                .seed(run.job().seed() + "-fresh")
                                .build();
                        Experiment experiment = JobChange.prepare(fresh, List.of(best), warnings);
                        Result result = session.run("confirming", experiment, budget);
                        session.afterwards(() -> run.keep(experiment, result, "", terminal));
                        return session.isStopped()
                            ? Optional.empty()
                            : Optional.of(
                                new TuneFindings.Answer(
                                    best,
                                    result,
                                    goal.in(result, best),
                                    Usage.command("sim", experiment.job(), run.lab().words())));
                      });
          return new TuneFindings(
              run.job(), knob, span, goal, found, answer, session.isStopped(), command);
        });
  }

  /**
   * The ends do not say whether {@code 0..1} means whole numbers, so the scenario is offered a
   * fraction.
   */
  private NumberRange span(JobChange knob) {
    NumberRange span =
        NumberRange.parse(knob)
            .filter(range -> range.from().compareTo(range.to()) < 0)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "--vary "
                            + vary
                            + ": tune needs a range of numbers, such as 0..100. For a list, use azar sweep."));
    if (span.size() < 2) {
      throw new BadInputException("--vary " + vary + ": the step is longer than the range.");
    }
    if (span.stepWasGiven()) {
      return span;
    }
    NumberRange finer = span.finer();
    try {
      JobChange.prepare(run.job(), List.of(knob.with(finer.value(1))), warning -> {});
      return finer;
    } catch (BadInputException | InvalidValueException takesNoFractions) {
      return span;
    }
  }

  /**
   * The course of a search depends on its trials, so unlike a run it cannot be resumed with more.
   */
  private Map<String, String> subject(Experiment first, Budget budget) {
    Map<String, String> subject = run.subject(name(), first);
    subject.putAll(
        ImmutableMap.of(
            "--vary", vary, "--target", target, "--trials", Long.toString(budget.trials())));
    return subject;
  }
}
