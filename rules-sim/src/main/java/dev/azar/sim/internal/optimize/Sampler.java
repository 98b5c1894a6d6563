package dev.azar.sim.internal.optimize;

import com.google.common.base.Strings;
import dev.azar.data.BadInputException;
import dev.azar.sim.Budget;
import dev.azar.sim.Experiment;
import dev.azar.sim.Result;
import dev.azar.sim.study.TrialRunner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs the trials of a search within its budget, and remembers what they showed. */
final class Sampler {
  private final SettingSpace space;
  private final List<Goal> goals;
  private final TrialRunner runner;
  private final long budget;
  private final List<Sample> samples = new ArrayList<>();
  private final Map<List<Integer>, Sample> surest = new LinkedHashMap<>();
  private final Map<List<Integer>, Integer> visits = new HashMap<>();
  private final Map<List<Integer>, String> refusals = new LinkedHashMap<>();
  private long spent;
  private int confirmations;

  Sampler(SettingSpace space, List<Goal> goals, TrialRunner runner, long budget) {
    this.space = space;
    this.goals = goals;
    this.runner = runner;
    this.budget = budget;
  }

  /**
   * Measures a point on trials that no other point has had, so that errors cancel in a model. It
   * returns nothing if the point is refused, the budget is spent, or the work was interrupted.
   *
   * @param most the trials for each case
   */
  Optional<Sample> measure(String task, List<Integer> point, long most, StopRule rule) {
    return run(task, point, most, rule, false).map(Sample.Full::sample);
  }

  /** Measures a point from trial 0 of a new seed, so that {@code azar sim} can repeat the run. */
  Optional<Sample.Full> confirm(List<Integer> point, long most, StopRule rule) {
    confirmations++;
    return run("confirming", point, most, rule, true);
  }

  long spent() {
    return spent;
  }

  long left() {
    return runner.isStopped() ? 0 : budget - spent;
  }

  /** Returns every sample, with several for a point that was measured again. */
  List<Sample> samples() {
    return samples;
  }

  /** Returns the longest sample of each point, with the least loss first. */
  List<Sample> ranked() {
    return surest.values().stream()
        .sorted(
            Comparator.comparingDouble(Sample::loss)
                .thenComparingDouble(sample -> space.distance(sample.point())))
        .toList();
  }

  /** Returns why each of the refused points was refused. */
  List<String> refusals() {
    return List.copyOf(refusals.values());
  }

  boolean isRefused(List<Integer> point) {
    return refusals.containsKey(point);
  }

  /** Returns whether a point is new, or may have been dropped only through bad luck. */
  boolean isWorthTrying(List<Integer> point) {
    Sample known = surest.get(point);
    return known == null
        ? !isRefused(point)
        : visits.getOrDefault(point, 0) < 3
            && known.all(
                goals,
                (goal, found) ->
                    found
                        .filter(
                            each ->
                                goal.miss(each.value()) < 3 * goal.error(each)
                                    && !goal.isHiddenByCap(each))
                        .isPresent());
  }

  private Optional<Sample.Full> run(
      String task, List<Integer> point, long most, StopRule rule, boolean fresh) {
    long limit = Math.min(most, left() / space.cases().size());
    if (limit < 1 || isRefused(point)) {
      return Optional.empty();
    }
    List<Experiment> experiments;
    try {
      experiments =
          space.experiments(
              point,
              space.seed()
                  + (!fresh ? "" : confirmations == 1 ? "-fresh" : "-fresh-" + confirmations));
    } catch (BadInputException e) {
      refusals.put(point, Strings.nullToEmpty(e.getMessage()));
      return Optional.empty();
    }
    List<Result> results = new ArrayList<>();
    for (Experiment experiment : experiments) {
      List<Goal> own = goals.stream().filter(goal -> goal.inCase() == results.size()).toList();
      Result result =
          runner.run(
              task + ", " + 100 * spent / budget + "% spent",
              experiment,
              Budget.of(limit)
                  .from(fresh ? 0 : spent)
                  .until(sofar -> rule.check(own, sofar) != StopRule.Stop.NOT_YET));
      spent += result.trials();
      if (runner.isStopped()) {
        return Optional.empty();
      }
      limit = rule.check(own, result) == StopRule.Stop.GIVE_UP ? result.trials() : limit;
      results.add(result);
    }
    Sample sample = Sample.of(point, goals, results);
    samples.add(sample);
    surest.merge(point, sample, (old, now) -> now.trials() >= old.trials() ? now : old);
    visits.merge(point, 1, Integer::sum);
    return Optional.of(new Sample.Full(sample, experiments, results));
  }
}
