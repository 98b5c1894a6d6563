package dev.azar.script;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Every state that a script can reach, and the moves between them. {@link ScriptCheck} makes one.
 */
public final class Survey {
  /** A move into a state; one that starts the script comes from {@link #OUTSIDE}. */
  record Transition(int from, int to, ImmutableList<Beat> beats) {}

  /** A state: where it waits, what held at the start, and the move that first reached it. */
  record Stop(String scene, ImmutableList<String> given, Transition arrival) {}

  static final int OUTSIDE = -1;

  private final Script script;
  private final ImmutableList<Stop> stops;
  private final ImmutableList<Transition> moves;
  private final ImmutableListMultimap<Integer, Transition> arrivals;

  Survey(Script script, List<Stop> stops, List<Transition> moves) {
    this.script = script;
    this.stops = ImmutableList.copyOf(stops);
    this.moves = ImmutableList.copyOf(moves);
    this.arrivals = Multimaps.index(moves, Transition::to);
  }

  /** How many states there are. */
  public int states() {
    return stops.size();
  }

  /** The nearest state from which the end is out of reach; empty if there is none. */
  public Optional<DeadEnd> deadEnd() {
    int trapped = leadingToTheEnd(move -> true).nextClearBit(0);
    if (trapped >= stops.size()) {
      return Optional.empty();
    }
    Deque<Transition> way = new ArrayDeque<>();
    for (int at = trapped; at != OUTSIDE; at = way.getFirst().from()) {
      way.addFirst(stops.get(at).arrival());
    }
    Stop stop = stops.get(trapped);
    return Optional.of(
        new DeadEnd(
            stop.scene(),
            stop.given(),
            way.stream().flatMap(this::told).collect(toImmutableList())));
  }

  /** Whether some way from the start to the end has no such beat: whether it can be missed. */
  public boolean canEndWithout(Predicate<Beat> wanted) {
    Predicate<Transition> avoids = move -> move.beats().stream().noneMatch(wanted);
    BitSet leading = leadingToTheEnd(avoids);
    return moves.stream()
        .anyMatch(move -> move.from() == OUTSIDE && leading.get(move.to()) && avoids.test(move));
  }

  /** The ids of the scenes that no player can enter, conditions considered. */
  public ImmutableList<String> neverEntered() {
    Set<String> left = new LinkedHashSet<>(Lists.transform(script.scenes(), Scene::id));
    for (Transition move : moves) {
      for (Beat beat : move.beats()) {
        if (beat instanceof Beat.Entered entered) {
          left.remove(entered.scene().id());
        }
      }
    }
    return ImmutableList.copyOf(left);
  }

  private BitSet leadingToTheEnd(Predicate<Transition> allowed) {
    BitSet leading = new BitSet();
    Deque<Integer> waiting = new ArrayDeque<>();
    for (int i = 0; i < stops.size(); i++) {
      if (stops.get(i).scene().equals(Script.END)) {
        leading.set(i);
        waiting.add(i);
      }
    }
    while (!waiting.isEmpty()) {
      for (Transition move : arrivals.get(waiting.remove())) {
        if (move.from() != OUTSIDE && !leading.get(move.from()) && allowed.test(move)) {
          leading.set(move.from());
          waiting.add(move.from());
        }
      }
    }
    return leading;
  }

  private Stream<String> told(Transition move) {
    Stream.Builder<String> words = Stream.builder();
    if (move.from() != OUTSIDE && stops.get(move.from()).scene().equals(Script.END)) {
      words.add("(again)");
    }
    for (Beat beat : move.beats()) {
      if (beat instanceof Beat.Picked picked) {
        words.add("[" + picked.choice().id() + "]");
      } else if (beat instanceof Beat.Entered entered) {
        words.add(entered.scene().id());
      }
    }
    return words.build();
  }
}
