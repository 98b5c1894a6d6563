package dev.azar.sim.internal.optimize;

import dev.azar.data.BadInputException;
import dev.azar.kernel.Names;
import dev.azar.sim.internal.study.JobChange;
import dev.azar.sim.internal.study.NumberRange;
import dev.azar.sim.internal.study.SweepAxis;
import dev.azar.sim.internal.study.TypedNumber;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One {@code --vary} of a search. Its values are known by their places, from 0.
 *
 * @param choices the values, if they are no range
 * @param ordered whether neighbouring places hold neighbouring numbers
 */
record Setting(
    JobChange given, Optional<NumberRange> range, List<String> choices, boolean ordered) {
  private static final int MOST_VALUES = 1_000_000_000;

  static Setting parse(String text) {
    SweepAxis axis = SweepAxis.parse(text);
    if (axis.size() < 2 || axis.size() > MOST_VALUES) {
      throw new BadInputException(
          "--vary "
              + text
              + (axis.size() < 2
                  ? ": that is only one value. Give a range or a list, or fix it with --set."
                  : ": that is more than a billion values. Give a step, as in a..b:step."));
    }
    if (axis.span().isPresent()) {
      return new Setting(axis.given(), axis.span(), List.of(), true);
    }
    List<String> listed = axis.settings().stream().map(JobChange::value).toList();
    boolean numbers = listed.stream().allMatch(value -> TypedNumber.decimal(value).isPresent());
    return new Setting(
        axis.given(),
        Optional.empty(),
        numbers ? listed.stream().sorted(Comparator.comparing(BigDecimal::new)).toList() : listed,
        numbers);
  }

  String key() {
    return given.key();
  }

  boolean inPercent() {
    return range.filter(NumberRange::inPercent).isPresent();
  }

  int size() {
    return range.map(numbers -> (int) numbers.size()).orElse(choices.size());
  }

  JobChange at(int place) {
    return given.with(range.isPresent() ? range.get().value(place) : choices.get(place));
  }

  /** Returns this setting in fine steps, unless it is a list or its step was given. */
  Optional<Setting> finer() {
    return range
        .filter(numbers -> !numbers.stepWasGiven())
        .map(numbers -> new Setting(given, Optional.of(numbers.finer()), choices, true));
  }

  /** Returns how far apart two places are, from 0 to 1. */
  double gap(int one, int other) {
    return ordered ? Math.abs(one - other) / (size() - 1.0) : one == other ? 0 : 1;
  }

  /** Returns the place of a value. For a number that has none, it returns the nearest place. */
  Optional<Integer> placeOf(String value) {
    if (!ordered) {
      return IntStream.range(0, size())
          .boxed()
          .filter(place -> Names.folded(choices.get(place)).equals(Names.folded(value)))
          .findFirst();
    }
    return TypedNumber.parse(value).map(number -> nearest(inPercent() ? 100 * number : number));
  }

  private int nearest(double number) {
    if (range.isPresent()) {
      double steps = (number - range.get().from().doubleValue()) / range.get().step().doubleValue();
      return (int) Math.max(0, Math.min(size() - 1, Math.round(steps)));
    }
    return IntStream.range(0, size())
        .boxed()
        .min(
            Comparator.comparingDouble(
                place -> Math.abs(Double.parseDouble(choices.get(place)) - number)))
        .orElseThrow();
  }
}
