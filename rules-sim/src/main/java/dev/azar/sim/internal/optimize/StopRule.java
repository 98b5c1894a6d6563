package dev.azar.sim.internal.optimize;

import dev.azar.sim.Estimate;
import dev.azar.sim.Result;
import dev.azar.sim.study.Band;
import java.util.List;
import java.util.Optional;

/** Says when the run of one case has shown enough. It saves trials, and decides no verdict. */
interface StopRule {
  StopRule NEVER = (goals, result) -> Stop.NOT_YET;

  enum Stop {
    NOT_YET,
    ENOUGH,
    /** The point is no answer, so its other cases need no more trials than this one had. */
    GIVE_UP
  }

  /** Looks at the result so far, for the goals of its case. */
  Stop check(List<Goal> goals, Result result);

  static boolean passesPlainly(Goal goal, Optional<Estimate> found) {
    return goal.band().judge(found) == Band.Verdict.PASS;
  }

  static boolean passesClearly(Goal goal, Optional<Estimate> found) {
    return goal.judge(found) == Band.Verdict.PASS;
  }

  /**
   * Returns whether the value is so near an end, or past it, that this many trials would hardly
   * confirm it.
   */
  static boolean isHopeless(Goal goal, Optional<Estimate> found, long done, long limit) {
    return found
        .map(
            each ->
                goal.isHiddenByCap(each)
                    || goal.slack(each.value()) + each.margin()
                        < 2 * each.noise() * Math.sqrt((double) done / limit))
        .orElse(done >= limit / 50);
  }

  /**
   * Returns the rule for a point that the search tries.
   *
   * @param rough the trials that a point gets even if it is off, unless it is clearly worse than
   *     the best
   * @param limit the trials that a confirming run may take
   */
  static StopRule racing(double bestLoss, long rough, long limit, boolean strict) {
    return (goals, result) -> {
      boolean passes = true;
      boolean outside = false;
      boolean hopeless = false;
      double evidence = 0;
      double leastLoss = 0;
      for (Goal goal : goals) {
        Optional<Estimate> found = result.find(goal.metric());
        passes &= strict ? passesClearly(goal, found) : passesPlainly(goal, found);
        hopeless |= isHopeless(goal, found, result.trials(), limit);
        if (found.isPresent()) {
          Estimate each = found.get();
          double error = Math.max(goal.error(each), each.margin() / 2 / goal.scale());
          double miss = goal.miss(each.value());
          outside |= goal.slack(each.value()) < 0;
          evidence += miss * miss / (error * error);
          leastLoss += Math.max(0, miss - error) * Math.max(0, miss - error);
        }
      }
      boolean off = outside && evidence > 4 + goals.size() / 2.0;
      return passes
          ? Stop.ENOUGH
          : (off && leastLoss > bestLoss) || ((off || hopeless) && result.trials() >= rough)
              ? Stop.GIVE_UP
              : Stop.NOT_YET;
    };
  }

  /**
   * Returns the rule for a run on fresh seeds, which takes from {@code least} to {@code limit}
   * trials.
   */
  static StopRule confirming(long least, long limit) {
    return (goals, result) ->
        result.trials() < least
            ? Stop.NOT_YET
            : goals.stream().allMatch(goal -> passesClearly(goal, result.find(goal.metric())))
                ? Stop.ENOUGH
                : goals.stream()
                        .anyMatch(
                            goal ->
                                isHopeless(
                                    goal, result.find(goal.metric()), result.trials(), limit))
                    ? Stop.GIVE_UP
                    : Stop.NOT_YET;
  }
}
