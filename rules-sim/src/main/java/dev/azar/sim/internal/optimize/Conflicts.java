package dev.azar.sim.internal.optimize;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.sim.Estimate;
import dev.azar.sim.study.Band;
import dev.azar.sim.study.OptimizationResult.Outcome;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Names small sets of targets that no sample met together. A set of one was out of reach by itself.
 */
record Conflicts(List<Goal> goals, List<Sample> samples, List<Outcome> outcomes) {
  ImmutableList<ImmutableList<Outcome>> find() {
    List<List<Integer>> conflicts = new ArrayList<>();
    List<Integer> rest = new ArrayList<>();
    IntStream.range(0, goals.size())
        .forEach(
            goal -> {
              if (fails(goal) && !isReached(goal)) {
                conflicts.add(List.of(goal));
              } else {
                rest.add(goal);
              }
            });
    // The targets that the answer meets are the first to be let off.
    rest.sort(Comparator.comparing(this::fails));
    while (rest.stream().anyMatch(this::fails) && !mayHoldTogether(rest)) {
      List<Integer> needed = new ArrayList<>(rest);
      for (Integer goal : rest) {
        List<Integer> others = needed.stream().filter(other -> !other.equals(goal)).toList();
        if (others.size() >= 2
            && others.stream().anyMatch(this::fails)
            && !mayHoldTogether(others)) {
          needed.remove(goal);
        }
      }
      conflicts.add(needed.stream().sorted().toList());
      rest.removeAll(needed);
    }
    return conflicts.stream()
        .map(set -> set.stream().map(outcomes::get).collect(toImmutableList()))
        .collect(toImmutableList());
  }

  private boolean fails(int goal) {
    return outcomes.get(goal).verdict() == Band.Verdict.FAIL;
  }

  /**
   * Returns whether samples lay clearly within each end of the band, or a cap hides whether they
   * did.
   */
  private boolean isReached(int index) {
    Goal goal = goals.get(index);
    List<Estimate> seen =
        samples.stream().flatMap(sample -> sample.found().get(index).stream()).toList();
    return seen.stream().anyMatch(goal::isHiddenByCap)
        || (seen.stream().anyMatch(goal::isClearlyAboveLeast)
            && seen.stream().anyMatch(goal::isClearlyBelowMost));
  }

  /** A value within the band counts only if it is further in than luck often puts it. */
  private boolean mayHoldTogether(List<Integer> set) {
    return samples.stream()
        .anyMatch(
            sample ->
                set.stream()
                    .allMatch(
                        index -> {
                          Goal goal = goals.get(index);
                          return sample
                              .found()
                              .get(index)
                              .filter(
                                  found ->
                                      goal.isHiddenByCap(found)
                                          || goal.slack(found.value())
                                              >= Math.min(found.noise(), goal.scale()) / 2)
                              .isPresent();
                        }));
  }
}
