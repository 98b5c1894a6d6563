package dev.azar.sim.internal.optimize;

import dev.azar.sim.Estimate;
import dev.azar.sim.Experiment;
import dev.azar.sim.Result;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * What the trials at one point showed.
 *
 * @param found an estimate for each goal, unless no trial measured it
 * @param trials those of the case that had the fewest
 * @param loss the sum of the squared misses
 */
record Sample(List<Integer> point, List<Optional<Estimate>> found, long trials, double loss) {
  /**
   * A sample with its runs, one for each case. Only a few are kept, since a run holds all of its
   * metrics.
   */
  record Full(Sample sample, List<Experiment> experiments, List<Result> results) {}

  static Sample of(List<Integer> point, List<Goal> goals, List<Result> results) {
    List<Optional<Estimate>> found =
        goals.stream().map(goal -> results.get(goal.inCase()).find(goal.metric())).toList();
    double loss = 0;
    for (int i = 0; i < goals.size(); i++) {
      double miss = goals.get(i).miss(found.get(i));
      loss += miss * miss;
    }
    return new Sample(
        point, found, results.stream().mapToLong(Result::trials).min().orElseThrow(), loss);
  }

  boolean all(List<Goal> goals, BiPredicate<Goal, Optional<Estimate>> test) {
    return IntStream.range(0, goals.size()).allMatch(i -> test.test(goals.get(i), found.get(i)));
  }
}
