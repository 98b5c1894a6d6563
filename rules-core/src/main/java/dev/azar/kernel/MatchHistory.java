package dev.azar.kernel;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/**
 * The steps that led to a {@link Match}: those of the save that it was resumed from, and a chain of
 * the matches since.
 */
final class MatchHistory {
  static final MatchHistory EMPTY = new MatchHistory(0, null, null);

  private record Link(Match before, Replay.Entry entry) {}

  private final int steps;
  private final @Nullable Link last;
  private final @Nullable SavedMatch origin;

  private MatchHistory(int steps, @Nullable Link last, @Nullable SavedMatch origin) {
    this.steps = steps;
    this.last = last;
    this.origin = origin;
  }

  static MatchHistory of(SavedMatch origin) {
    return new MatchHistory(origin.stepsTaken(), null, origin);
  }

  /** Returns the history of the match that this step leads to. */
  static MatchHistory after(Match before, Replay.Entry step) {
    MatchHistory earlier = before.history();
    return new MatchHistory(earlier.steps + 1, new Link(before, step), earlier.origin);
  }

  int steps() {
    return steps;
  }

  /** Returns the match one step earlier; empty at the start, and where it was resumed. */
  Optional<Match> before() {
    return Optional.ofNullable(last).map(Link::before);
  }

  Replay.@Nullable Entry lastEntry() {
    if (last != null) {
      return last.entry();
    }
    return origin == null || steps == 0 ? null : Iterables.getLast(origin.steps());
  }

  /** Whether {@link #entries} goes back to the first step. */
  boolean isWhole() {
    return origin == null || origin.omittedSteps().isEmpty();
  }

  /** Returns the steps in order. The cost does not grow with those before a resume. */
  PVector<Replay.Entry> entries() {
    return (origin == null ? TreePVector.<Replay.Entry>empty() : origin.steps())
        .plusAll(sinceOrigin());
  }

  /** The same as a plain list, which is quicker to make when all of it is wanted. */
  ImmutableList<Replay.Entry> entryList() {
    return origin == null
        ? sinceOrigin()
        : ImmutableList.copyOf(Iterables.concat(origin.steps(), sinceOrigin()));
  }

  /** Returns the earliest step since which the seat has been waiting to act, and has not acted. */
  int waitingSince(Seat seat) {
    MatchHistory then = this;
    while (then.last != null) {
      if (then.last.entry().seat().equals(seat) || !then.last.before().turn().awaits(seat)) {
        return then.steps + 1;
      }
      then = then.last.before().history();
    }
    return origin == null ? 1 : origin.waitingSince().get(seat.number());
  }

  private ImmutableList<Replay.Entry> sinceOrigin() {
    ImmutableList.Builder<Replay.Entry> newestFirst = ImmutableList.builder();
    for (Link link = last; link != null; link = link.before().history().last) {
      newestFirst.add(link.entry());
    }
    return newestFirst.build().reverse();
  }
}
