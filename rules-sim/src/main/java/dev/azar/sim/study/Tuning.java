package dev.azar.sim.study;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.kernel.InvalidValueException;
import dev.azar.sim.Budget;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.Lab;
import dev.azar.sim.Result;
import dev.azar.sim.Scenarios;
import dev.azar.sim.internal.study.JobChange;
import dev.azar.sim.internal.study.NumberRange;
import dev.azar.sim.internal.study.TargetSearch;
import dev.azar.sim.study.TuningResult.Answer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Finds the value of a setting at which a metric meets a target, and confirms it on fresh seeds.
 */
public final class Tuning {
  /**
   * A value that is clearly off target still gets one in so many of the usual trials, to draw the
   * curve by.
   */
  private static final int ROUGH_SHARE = 20;

  private final Job job;
  private final JobChange knob;
  private final NumberRange span;
  private final Experiment first;
  private final Target target;
  private final ImmutableMap<String, String> typed;
  private final Consumer<String> warnings;

  private Tuning(Job job, String vary, String target, Consumer<String> warnings) {
    this.job = job;
    this.warnings = warnings;
    this.typed = ImmutableMap.of("--vary", vary, "--target", target);
    this.knob = JobChange.parse("--vary", vary, "death.waryPercent=0..100");
    this.span = span(job, knob, vary);
    this.first = experimentAt(job, 0);
    experimentAt(job, span.size() - 1);
    this.target = Target.parse(target, first);
  }

  /**
   * Prepares a search.
   *
   * @param vary the setting and where to look: {@code K=a..b} or {@code K=a..b:step}
   * @param target such as {@code win=50%} or {@code queen/turns=12}
   */
  public static Tuning of(Job job, String vary, String target, Consumer<String> warnings) {
    return new Tuning(job, vary, target, warnings);
  }

  /** Returns the name of the setting. */
  public String key() {
    return knob.key();
  }

  /** Returns the setting with its range, such as {@code death.waryPercent=0..100}. */
  public String range() {
    return knob.toString();
  }

  /** Returns what it looks for. */
  public Target target() {
    return target;
  }

  /** Returns the experiment at the lowest value, which names the metrics. */
  public Experiment first() {
    return first;
  }

  /**
   * Returns all that decides what the trials give, for {@link Lab#checkpoint}. The course of a
   * search depends on its budget, so unlike a run it cannot be resumed with more trials.
   */
  public ImmutableMap<String, String> identity(Budget budget) {
    return ImmutableMap.<String, String>builder()
        .putAll(first.identity())
        .putAll(typed)
        .put("--trials", Long.toString(budget.trials()))
        .buildKeepingLast();
  }

  /** Searches. The budget is for each value, and one that is clearly off target uses less of it. */
  public TuningResult run(TrialRunner runner, Budget budget) {
    return run(runner, budget, (experiment, result) -> {});
  }

  /** Searches, and hands the confirming run to a listener, even if that run is interrupted. */
  public TuningResult run(
      TrialRunner runner, Budget budget, BiConsumer<Experiment, Result> confirming) {
    TargetSearch.Found found = search(runner, budget);
    Optional<Answer> answer =
        found.best().isPresent()
            ? confirm(found.best().getAsLong(), runner, budget, confirming)
            : Optional.empty();
    return new TuningResult(
        answer.isEmpty() && runner.isStopped()
            ? TuneVerdict.INTERRUPTED
            : TuneVerdict.of(found, answer.map(Answer::confirmed), target.value()),
        answer,
        found.probes().entrySet().stream()
            .collect(toImmutableMap(probe -> span.value(probe.getKey()), Map.Entry::getValue)),
        found.crossings());
  }

  private TargetSearch.Found search(TrialRunner runner, Budget budget) {
    long rough =
        Math.min(budget.trials(), Scenarios.named(job.scenario()).defaultTrials()) / ROUGH_SHARE;
    Budget roughly =
        budget.until(
            result ->
                result.trials() >= rough
                    && result
                        .find(target.name())
                        .filter(
                            found ->
                                !found.tooFewEvents()
                                    || TargetSearch.isClearOf(found, target.value()))
                        .filter(found -> TargetSearch.isPlainlyOff(found, target.value()))
                        .isPresent());
    return TargetSearch.among(
        span.size(),
        target.value(),
        (place, mayBeRough) -> {
          Result result =
              runner.run(
                  span.value(place), experimentAt(job, place), mayBeRough ? roughly : budget);
          return runner.isStopped()
              ? Optional.empty()
              : Optional.of(target.in(result, settingAt(place)));
        });
  }

  private Optional<Answer> confirm(
      long place, TrialRunner runner, Budget budget, BiConsumer<Experiment, Result> listener) {
    Job fresh = new Job.Builder().from(job).seed(job.seed() + "-fresh").build();
    Experiment experiment = experimentAt(fresh, place);
    Result result = runner.run("confirming", experiment, budget);
    listener.accept(experiment, result);
    return runner.isStopped()
        ? Optional.empty()
        : Optional.of(
            new Answer(span.value(place), experiment, result, target.in(result, settingAt(place))));
  }

  private JobChange settingAt(long place) {
    return knob.with(span.value(place));
  }

  private Experiment experimentAt(Job base, long place) {
    return JobChange.prepare(base, List.of(settingAt(place)), warnings);
  }

  /**
   * The ends do not say whether {@code 0..1} means whole numbers, so the scenario is offered a
   * fraction.
   */
  private static NumberRange span(Job job, JobChange knob, String vary) {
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
      JobChange.prepare(job, List.of(knob.with(finer.value(1))), warning -> {});
      return finer;
    } catch (BadInputException | InvalidValueException takesNoFractions) {
      return span;
    }
  }
}
