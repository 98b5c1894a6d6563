package dev.azar.sim.study;

import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.Lab;
import dev.azar.sim.internal.optimize.Goal;
import dev.azar.sim.internal.optimize.SettingSearch;
import dev.azar.sim.internal.optimize.SettingSpace;
import dev.azar.sim.text.Figures;
import java.util.List;
import java.util.function.Consumer;

/**
 * Searches several settings at once for values that meet several targets, and confirms them on
 * fresh seeds.
 *
 * <pre>{@code
 * Optimization search = Optimization.of(job, List.of("death.steps=1..3", "death.waryPercent=0..100"),
 *     List.of("queen/win=55%..75%", "knight/win=at least 10%"), List.of(), 500_000, System.err::println);
 * OptimizationResult found = search.run(TrialRunner.on(Lab.onThreads(4)));
 * }</pre>
 */
public final class Optimization {
  private static final long LEAST_TRIALS_PER_CASE = 100;
  private static final long MOST_TRIALS = 1_000_000_000_000_000L;

  private final SettingSpace space;
  private final List<Experiment> cases;
  private final List<Goal> goals;
  private final long budget;
  private final ImmutableMap<String, String> typed;

  private Optimization(
      SettingSpace space, List<String> targets, long budget, ImmutableMap<String, String> typed) {
    this.space = space;
    this.cases = space.firstExperiments();
    this.goals = Goal.parse(targets, cases);
    this.budget = budget;
    this.typed = typed;
    long least = LEAST_TRIALS_PER_CASE * cases.size();
    if (budget < least || budget > MOST_TRIALS) {
      throw new BadInputException(
          "--budget must be from "
              + Figures.count(least)
              + " to "
              + Figures.count(MOST_TRIALS)
              + ", but is "
              + budget
              + ".");
    }
  }

  /**
   * Prepares a search.
   *
   * @param vary up to 20 settings, each {@code K=a..b}, {@code K=a..b:step} or {@code K=x,y,z}
   * @param targets each a metric and a {@link Band}, such as {@code queen/win=35%..65%}
   * @param forEach settings such as {@code bot=greedy,search}; the targets must hold at each of
   *     their values
   * @param budget the most trials that it may use, with those that confirm and explain the answer
   */
  public static Optimization of(
      Job job,
      List<String> vary,
      List<String> targets,
      List<String> forEach,
      long budget,
      Consumer<String> warnings) {
    return new Optimization(
        new SettingSpace(job, vary, forEach, warnings),
        targets,
        budget,
        ImmutableMap.of(
            "--vary",
            String.join(" ", vary),
            "--target",
            String.join(" ", targets),
            "--for",
            String.join(" ", forEach),
            "--budget",
            Long.toString(budget),
            "the version of the search",
            SettingSearch.VERSION));
  }

  /** Returns all that decides what the trials give, for {@link Lab#checkpoint}. */
  public ImmutableMap<String, String> identity() {
    ImmutableMap.Builder<String, String> identity = ImmutableMap.builder();
    for (int i = 0; i < cases.size(); i++) {
      String place = i == 0 ? "" : "in case " + (i + 1) + ", ";
      cases.get(i).identity().forEach((key, value) -> identity.put(place + key, value));
    }
    return identity.putAll(typed).buildKeepingLast();
  }

  /** Searches. The result is the same on any runner. */
  public OptimizationResult run(TrialRunner runner) {
    return new SettingSearch(space, goals, runner, budget).run();
  }
}
