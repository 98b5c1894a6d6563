package dev.azar.kernel;

import static com.google.common.collect.ImmutableList.toImmutableList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Matching pennies over two rounds: both seats choose at once and in secret, and seat 0 scores when
 * they match. Tests break it by overriding one method.
 */
public class Pennies
    implements Game<Integer, Pennies.State, Integer, Pennies.Event, Pennies.View>,
        Rules<Pennies.State, Integer, Pennies.Event, Pennies.View> {
  static final int UNCHOSEN = -1;

  record State(int roundsLeft, int score, List<Integer> chosen, Rng rng) {}

  record View(int roundsLeft, int score, int own, boolean otherHasChosen) {}

  record Event(Seat seat, int side) {}

  /** Stands in for JSON: it hands back the very value that it was given. */
  public static class Shelf implements Codec {
    private final Map<String, Object> values = new HashMap<>();

    @Override
    public String write(Object value) {
      values.put(value.toString(), value);
      return value.toString();
    }

    @Override
    public Object read(String text, java.lang.reflect.Type type) {
      return values.get(text);
    }
  }

  @Override
  public Pennies rules() {
    return this;
  }

  @Override
  public int seats(Integer rounds) {
    return 2;
  }

  @Override
  public State start(Integer rounds, Rng seed) {
    return new State(rounds, 0, Arrays.asList(UNCHOSEN, UNCHOSEN), seed);
  }

  @Override
  public State withOtherSecrets(State state, Seat seat, Rng rng) {
    List<Integer> chosen = new ArrayList<>(state.chosen());
    int other = chosen.get(1 - seat.number());
    chosen.set(1 - seat.number(), other == UNCHOSEN ? other : 1 - other);
    return new State(state.roundsLeft(), state.score(), chosen, rng);
  }

  @Override
  public RulesId id() {
    return new RulesId("pennies", 1);
  }

  @Override
  public Turn turn(State state) {
    return state.roundsLeft() == 0
        ? new Turn.Over(Outcome.win(state.score() > 0 ? Seat.FIRST : Seat.SECOND, "score"))
        : new Turn.ToAct(
            Seat.upTo(2).stream()
                .filter(seat -> state.chosen().get(seat.number()) == UNCHOSEN)
                .collect(toImmutableList()));
  }

  @Override
  public List<Integer> legal(State state, Seat seat) {
    return turn(state).awaits(seat) ? List.of(0, 1) : List.of();
  }

  @Override
  public Step<State, Event> step(State state, Seat seat, Integer side) {
    if (!turn(state).awaits(seat)) {
      return Step.outOfTurn(turn(state));
    }
    List<Integer> chosen = new ArrayList<>(state.chosen());
    chosen.set(seat.number(), side);
    State next =
        chosen.contains(UNCHOSEN)
            ? new State(state.roundsLeft(), state.score(), chosen, state.rng())
            : new State(
                state.roundsLeft() - 1,
                state.score() + points(chosen, seat),
                Arrays.asList(UNCHOSEN, UNCHOSEN),
                state.rng());
    return Step.accepted(next, List.of(new Event(seat, side)));
  }

  int points(List<Integer> chosen, Seat last) {
    return chosen.get(0).equals(chosen.get(1)) ? 1 : 0;
  }

  @Override
  public View view(State state, Seat seat) {
    return new View(
        state.roundsLeft(),
        state.score(),
        state.chosen().get(seat.number()),
        state.chosen().get(1 - seat.number()) != UNCHOSEN);
  }

  @Override
  public Optional<Event> shown(Event event, Seat seat) {
    return Optional.of(event.seat().equals(seat) ? event : new Event(event.seat(), UNCHOSEN));
  }
}
