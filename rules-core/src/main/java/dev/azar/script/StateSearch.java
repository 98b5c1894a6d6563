package dev.azar.script;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Step;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A breadth-first walk of a script's states, through the interpreter itself. */
final class StateSearch<W> {
  private static final int MOST_STATES = 200_000;

  /** A state. Jumps that never stop count as one, with no way on. */
  private record WalkState<W>(Position<W> position, boolean endless) {}

  private final Script script;
  private final Interpreter<W> interpreter;
  private final TestedValues readings;
  private final Map<WalkState<W>, Integer> numbers = new LinkedHashMap<>();
  private final List<WalkState<W>> visits = new ArrayList<>();
  private final List<Survey.Stop> stops = new ArrayList<>();
  private final List<Survey.Transition> moves = new ArrayList<>();

  StateSearch(Script script, Host<W> host) {
    this.script = script;
    this.interpreter = new Interpreter<>(script, host);
    this.readings = new TestedValues(script);
  }

  static void checkSize(long states) {
    new Faults()
        .check(
            states <= MOST_STATES,
            "start",
            "the script has over %s states, too many to check. Use fewer flags, or give each scene a"
                + " way out that has no condition.",
            MOST_STATES)
        .throwIfAny();
  }

  void startFrom(Memory memory, W world, ImmutableList<String> given) {
    begin(Survey.OUTSIDE, memory, world, given);
  }

  /** Walks on from the starts; with {@code again}, the script is begun anew after each end. */
  Survey finish(boolean again) {
    for (int from = 0; from < visits.size(); from++) {
      Position<W> at = visits.get(from).position();
      ImmutableList<String> given = stops.get(from).given();
      if (at.hasEnded() && again) {
        begin(from, at.memory(), at.world(), given);
      } else if (!visits.get(from).endless()) {
        for (Choice choice : interpreter.offered(at)) {
          Position<W> target = new Position<>(choice.to(), at.memory(), at.world());
          List<Beat> picked = List.of(new Beat.Picked(at.scene(), choice));
          follow(from, interpreter.choose(at, choice.id()), target, picked, given);
        }
      }
    }
    return new Survey(script, stops, moves);
  }

  private void begin(int from, Memory memory, W world, ImmutableList<String> given) {
    Position<W> start = new Position<>(script.start(), memory, world);
    follow(from, interpreter.start(memory, world), start, List.of(), given);
  }

  private void follow(
      int from,
      Step<Position<W>, Beat> step,
      Position<W> target,
      List<Beat> before,
      ImmutableList<String> given) {
    if (step instanceof Step.Accepted<Position<W>, Beat> accepted) {
      Position<W> at = accepted.state();
      Position<W> essence = new Position<>(at.scene(), readings.essence(at.memory()), at.world());
      arrive(from, new WalkState<>(essence, false), accepted.events(), given);
    } else {
      Beat entered = new Beat.Entered(script.scene(target.scene()).orElseThrow());
      arrive(
          from,
          new WalkState<>(target, true),
          ImmutableList.<Beat>builder().addAll(before).add(entered).build(),
          given);
    }
  }

  private void arrive(
      int from, WalkState<W> visit, ImmutableList<Beat> beats, ImmutableList<String> given) {
    int number = numbers.computeIfAbsent(visit, unseen -> visits.size());
    Survey.Transition move = new Survey.Transition(from, number, beats);
    moves.add(move);
    if (number == visits.size()) {
      visits.add(visit);
      stops.add(new Survey.Stop(visit.position().scene(), given, move));
      if (visits.size() > MOST_STATES) {
        checkSize(visits.size());
      }
    }
  }
}
