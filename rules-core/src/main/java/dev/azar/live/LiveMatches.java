package dev.azar.live;

import com.google.common.collect.ComparisonChain;
import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Machine;
import dev.azar.kernel.Step;
import java.util.Optional;
import java.util.OptionalLong;
import org.pcollections.PSortedMap;
import org.pcollections.PSortedSet;
import org.pcollections.TreePMap;
import org.pcollections.TreePSet;

/**
 * Many live matches by their ids, in the order of their next timeouts, so that one timer serves
 * them all. It is immutable, and each change costs O(log n).
 */
public final class LiveMatches {
  /** No match at all. */
  public static final LiveMatches EMPTY = new LiveMatches(TreePMap.empty(), TreePSet.empty());

  /** What a tick did to one match: the state to store, and the events to append and to send. */
  public record Change(String id, LiveMatch match, ImmutableList<LiveEvent> events) {}

  private record Wake(long atMillis, String id) implements Comparable<Wake> {
    @Override
    public int compareTo(Wake other) {
      return ComparisonChain.start()
          .compare(atMillis, other.atMillis)
          .compare(id, other.id)
          .result();
    }
  }

  private final PSortedMap<String, LiveMatch> matches;
  private final PSortedSet<Wake> wakes;

  /** Kept apart, so that an idle tick does not even descend the tree. */
  private final OptionalLong nextWake;

  private LiveMatches(PSortedMap<String, LiveMatch> matches, PSortedSet<Wake> wakes) {
    this.matches = matches;
    this.wakes = wakes;
    this.nextWake =
        wakes.isEmpty() ? OptionalLong.empty() : OptionalLong.of(wakes.first().atMillis());
  }

  /** Returns the match with this id. */
  public Optional<LiveMatch> get(String id) {
    return Optional.ofNullable(matches.get(id));
  }

  /** Returns these with a new match, or with the next state of one. */
  public LiveMatches with(String id, LiveMatch match) {
    PSortedSet<Wake> others = wakesWithout(id);
    return new LiveMatches(
        matches.plus(id, match), wake(id, match).map(others::plus).orElse(others));
  }

  /** Returns these without a match, such as one that is over. */
  public LiveMatches without(String id) {
    return new LiveMatches(matches.minus(id), wakesWithout(id));
  }

  /** Returns when the first timeout of any match is due. */
  public OptionalLong nextWake() {
    return nextWake;
  }

  /** Ticks the matches in which a timeout is due, the earliest first, and visits no other. */
  public Step.Accepted<LiveMatches, Change> tick(
      Machine<LiveMatch, LiveCommand, LiveEvent> rules, long nowMillis) {
    LiveMatches next = this;
    ImmutableList.Builder<Change> changes = ImmutableList.builder();
    while (next.nextWake.isPresent() && next.nextWake.getAsLong() <= nowMillis) {
      String id = next.wakes.first().id();
      Step.Accepted<LiveMatch, LiveEvent> step =
          rules.step(next.get(id).orElseThrow(), new LiveCommand.Tick(), nowMillis).orThrow();
      changes.add(new Change(id, step.state(), step.events()));
      next = next.with(id, step.state());
    }
    return new Step.Accepted<>(next, changes.build());
  }

  private PSortedSet<Wake> wakesWithout(String id) {
    return get(id).flatMap(match -> wake(id, match)).map(wakes::minus).orElse(wakes);
  }

  private static Optional<Wake> wake(String id, LiveMatch match) {
    return match.nextWake().stream().mapToObj(at -> new Wake(at, id)).findAny();
  }
}
