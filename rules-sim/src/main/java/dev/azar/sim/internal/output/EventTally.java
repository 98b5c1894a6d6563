package dev.azar.sim.internal.output;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Sets;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.azar.kernel.Seat;
import dev.azar.sim.Estimate;
import dev.azar.sim.Metric;
import dev.azar.sim.internal.stats.Cell;
import dev.azar.sim.internal.stats.Estimator;
import dev.azar.sim.output.Explanation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Counts each kind of event on one thread, and totals the first metric with it and without it. Like
 * a run's other totals, these are exact and merge in any order.
 */
final class EventTally implements EventKind.Counter {
  private final Metric first;
  private final SortedMap<String, OfKind> kinds = new TreeMap<>();
  private final IdentityHashMap<EventKind, OfKind> found = new IdentityHashMap<>();
  private final Set<Class<?>> types = new HashSet<>();
  private final List<Count> counts = new ArrayList<>();

  /** The totals of an event that has not happened, from which a newly met one starts. */
  private final Count unmet;

  private Class<?> lastType = Void.class;
  private @Nullable EventKind lastFamily;

  EventTally(Metric first) {
    this.first = first;
    this.unmet = new Count();
  }

  void add(TrialStep step) {
    Class<?> type = step.eventType();
    if (type != lastType) {
      lastType = type;
      lastFamily = EventKind.isClosed(type) ? EventKind.of(type) : null;
      if (lastFamily != null) {
        types.add(type);
      }
    }
    List<?> events = step.events();
    Seat actor = step.actor().orElse(null);
    for (int i = 0; i < events.size(); i++) {
      Object event = events.get(i);
      (lastFamily != null ? lastFamily : EventKind.of(type, event)).count(event, actor, this);
    }
  }

  @Override
  public void count(EventKind kind, @Nullable Seat seat) {
    OfKind counted = found.get(kind);
    if (counted == null) {
      counted = named(kind.name());
      found.put(kind, counted);
    }
    counted.all.inThisTrial++;
    if (seat != null) {
      counted.seat(seat.number()).inThisTrial++;
    }
  }

  void endTrial(long trial, TrialRow row) {
    unmet.endTrial(trial, row);
    for (Count count : counts) {
      count.endTrial(trial, row);
    }
  }

  /** Adds another thread's totals. */
  void add(EventTally other) {
    types.addAll(other.types);
    other.kinds.forEach(
        (name, theirs) -> {
          OfKind ours = named(name);
          theirs.bySeat().keySet().forEach(ours::seat);
        });
    kinds.forEach(
        (name, ours) -> {
          OfKind theirs = other.kinds.get(name);
          Map<Integer, Count> seats = theirs == null ? Map.of() : theirs.bySeat();
          ours.all.add(theirs == null ? other.unmet : theirs.all);
          ours.bySeat().forEach((seat, count) -> count.add(seats.getOrDefault(seat, other.unmet)));
        });
    unmet.add(other.unmet);
  }

  /**
   * @param perTrial the metric that the counts are reported under
   */
  Explanation explanation(Metric perTrial) {
    Set<String> declared = new HashSet<>();
    types.forEach(type -> EventKind.of(type).names().forEach(declared::add));
    return new Explanation(
        first,
        unmet.perTrial.count(),
        kinds.entrySet().stream()
            .map(kind -> kind.getValue().summary(kind.getKey(), perTrial))
            .collect(toImmutableList()),
        ImmutableSortedSet.copyOf(Sets.difference(declared, kinds.keySet())).asList());
  }

  private OfKind named(String name) {
    return kinds.computeIfAbsent(name, unused -> new OfKind());
  }

  private Count newCount() {
    Count count = new Count();
    count.add(unmet);
    counts.add(count);
    return count;
  }

  private final class OfKind {
    final Count all = newCount();
    private @Nullable Count[] seats = new Count[0];

    @CanIgnoreReturnValue
    Count seat(int number) {
      if (number >= seats.length) {
        seats = Arrays.copyOf(seats, number + 1);
      }
      Count count = seats[number];
      if (count == null) {
        count = newCount();
        seats[number] = count;
      }
      return count;
    }

    SortedMap<Integer, Count> bySeat() {
      SortedMap<Integer, Count> bySeat = new TreeMap<>();
      for (int number = 0; number < seats.length; number++) {
        Count count = seats[number];
        if (count != null) {
          bySeat.put(number, count);
        }
      }
      return bySeat;
    }

    Explanation.Kind summary(String name, Metric perTrial) {
      ImmutableSortedMap.Builder<Integer, Explanation.Occurrence> each =
          ImmutableSortedMap.naturalOrder();
      bySeat().forEach((seat, count) -> each.put(seat, count.summary(perTrial)));
      return new Explanation.Kind(name, all.summary(perTrial), each.buildOrThrow());
    }
  }

  private final class Count {
    final Cell perTrial = new Cell(Metric.Kind.MEAN);
    final Cell with = new Cell(first.kind());
    final Cell without = new Cell(first.kind());
    long trialsWith;
    long inThisTrial;

    void endTrial(long trial, TrialRow row) {
      perTrial.add(trial, inThisTrial, 1, false);
      trialsWith += Long.signum(inThisTrial);
      if (row.has(0)) {
        (inThisTrial > 0 ? with : without)
            .add(trial, row.numerator(0), row.denominator(0), row.isCapped(0));
      }
      inThisTrial = 0;
    }

    void add(Count other) {
      perTrial.add(other.perTrial.totals());
      with.add(other.with.totals());
      without.add(other.without.totals());
      trialsWith += other.trialsWith;
    }

    Explanation.Occurrence summary(Metric count) {
      return new Explanation.Occurrence(
          perTrial.totals().x().longValueExact(),
          trialsWith,
          estimate(count, perTrial).orElseThrow(),
          estimate(first, with),
          estimate(first, without));
    }
  }

  private static Optional<Estimate> estimate(Metric metric, Cell cell) {
    return cell.moments().hasValue()
        ? Optional.of(new Estimator(metric, cell, cell, 0).estimate(OptionalDouble.empty()))
        : Optional.empty();
  }
}
