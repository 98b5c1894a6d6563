package dev.azar.sim.internal.optimize;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.sim.Estimate;
import dev.azar.sim.Interval;
import dev.azar.sim.study.OptimizationResult.Effect;
import dev.azar.sim.study.OptimizationResult.Influence;
import dev.azar.sim.study.OptimizationResult.Outcome;
import dev.azar.sim.study.OptimizationResult.Shift;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds which settings matter, by moving each alone from the answer to the ends of its range. */
record Effects(
    SettingSpace space, List<Goal> goals, Sampler sampler, Sample answer, List<Outcome> outcomes) {
  private static final int MOST_CHOICES = 8;

  ImmutableList<Effect> measure(long trials) {
    int settings = space.settings().size();
    int runs = IntStream.range(0, settings).map(setting -> places(setting).size()).sum();
    long each = Math.max(1, Math.min(trials, sampler.left()) / runs / space.cases().size());
    return IntStream.range(0, settings)
        .mapToObj(setting -> of(setting, each))
        .collect(toImmutableList());
  }

  private Effect of(int index, long trials) {
    Setting setting = space.settings().get(index);
    Optional<Shift> largest = Optional.empty();
    double largestSize = 0;
    boolean sharp = setting.ordered() || setting.size() <= MOST_CHOICES + 1;
    for (int place : places(index)) {
      Optional<Sample> moved = sampleTowards(index, place, trials);
      sharp &= moved.isPresent();
      for (int i = 0; moved.isPresent() && i < goals.size(); i++) {
        Optional<Estimate> there = moved.get().found().get(i);
        sharp &= isSharp(i, there);
        if (differs(i, there)) {
          double size =
              Math.abs(there.orElseThrow().value() - answer.found().get(i).orElseThrow().value())
                  / goals.get(i).scale();
          if (size > largestSize) {
            largestSize = size;
            largest =
                Optional.of(
                    new Shift(
                        setting.at(moved.get().point().get(index)).value(),
                        outcomes.get(i),
                        there.orElseThrow()));
          }
        }
      }
    }
    return new Effect(
        setting.key(),
        space.present(index),
        largest.isPresent() ? Influence.MATTERS : sharp ? Influence.LITTLE : Influence.UNKNOWN,
        largest);
  }

  /** If the pack refuses a place, this tries halfway back to the answer. */
  private Optional<Sample> sampleTowards(int index, int end, long trials) {
    int from = answer.point().get(index);
    StopRule rule =
        (own, result) -> {
          List<Integer> indexes = own.stream().map(goals::indexOf).toList();
          return indexes.stream().anyMatch(i -> differs(i, result.find(goals.get(i).metric())))
              ? StopRule.Stop.GIVE_UP
              : StopRule.Stop.NOT_YET;
        };
    for (int place = end; place != from; place = from + (place - from) / 2) {
      List<Integer> point = SettingSpace.with(answer.point(), index, place);
      Optional<Sample> sample =
          sampler.measure("explaining", point, Math.min(trials, 4 * answer.trials()), rule);
      if (!sampler.isRefused(point) || !space.settings().get(index).ordered()) {
        return sample;
      }
    }
    return Optional.empty();
  }

  private List<Integer> places(int index) {
    Setting setting = space.settings().get(index);
    return (setting.ordered()
            ? IntStream.of(0, setting.size() - 1)
            : IntStream.range(0, setting.size()))
        .filter(place -> place != answer.point().get(index))
        .limit(MOST_CHOICES)
        .boxed()
        .toList();
  }

  /**
   * Returns whether two estimates are about four standard errors apart, whatever their caps hide.
   */
  private boolean differs(int goal, Optional<Estimate> there) {
    Optional<Estimate> here = answer.found().get(goal);
    if (here.isEmpty() || there.isEmpty()) {
      return false;
    }
    Interval one = here.get().possible();
    Interval other = there.get().possible();
    return Math.max(one.low() - other.high(), other.low() - one.high())
        > Math.abs(here.get().noise() - there.get().noise())
            + Math.min(here.get().noise(), there.get().noise());
  }

  /** Returns whether the change looks small, and cannot be as wide as the target's range. */
  private boolean isSharp(int goal, Optional<Estimate> there) {
    Optional<Estimate> here = answer.found().get(goal);
    if (here.isEmpty() || there.isEmpty()) {
      return false;
    }
    double change = Math.abs(here.get().value() - there.get().value());
    double doubt = StrictMath.hypot(width(here.get()), width(there.get())) / 2;
    double scale = goals.get(goal).scale();
    return change <= 0.75 * scale && change + doubt <= 2 * scale;
  }

  private static double width(Estimate found) {
    return found.possible().high() - found.possible().low();
  }
}
