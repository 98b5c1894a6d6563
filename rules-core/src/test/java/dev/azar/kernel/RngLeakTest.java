package dev.azar.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** An Rng that a seat can see breaks the secrecy law, whatever the game says of its secrets. */
class RngLeakTest {
  record Box(Map<String, List<Optional<Rng>>> contents) {
    static final Box EMPTY = new Box(ImmutableMap.of());

    static Box of(Rng rng) {
      return new Box(ImmutableMap.of("luck", ImmutableList.of(Optional.of(rng))));
    }
  }

  /** The state is the Rng. The game claims to have no secrets, and excuses every event. */
  private record Careless(boolean inView, boolean inShownEvent)
      implements Game<Integer, Rng, String, Box, Box>, Rules<Rng, String, Box, Box> {
    @Override
    public Careless rules() {
      return this;
    }

    @Override
    public int seats(Integer setup) {
      return 2;
    }

    @Override
    public Rng start(Integer setup, Rng seed) {
      return seed;
    }

    @Override
    public Rng withOtherSecrets(Rng state, Seat seat, Rng rng) {
      return state;
    }

    @Override
    public boolean discloses(Box event) {
      return true;
    }

    @Override
    public RulesId id() {
      return new RulesId("careless", 1);
    }

    @Override
    public Turn turn(Rng state) {
      return Turn.of(Seat.FIRST);
    }

    @Override
    public List<String> legal(Rng state, Seat seat) {
      return seat.equals(Seat.FIRST) ? List.of("roll") : List.of();
    }

    @Override
    public Step<Rng, Box> step(Rng state, Seat seat, String action) {
      return seat.equals(Seat.FIRST)
          ? Step.accepted(state.fork(0), List.of(Box.of(state)))
          : Step.outOfTurn(turn(state));
    }

    @Override
    public Box view(Rng state, Seat seat) {
      return inView ? Box.of(state) : Box.EMPTY;
    }

    @Override
    public Optional<Box> shown(Box event, Seat seat) {
      return Optional.of(inShownEvent && seat.equals(Seat.SECOND) ? event : Box.EMPTY);
    }
  }

  @Test
  void anRngDeepInAViewBreaksSecrecy() {
    assertThat(check(new Careless(true, false)))
        .contains(leak("A secret reaches seat 0 through its view, which holds an Rng."));
  }

  @Test
  void anRngInAShownEventBreaksSecrecyEvenIfTheEventDiscloses() {
    assertThat(check(new Careless(false, true)))
        .contains(
            leak("A secret reaches seat 1 through the events of \"roll\", which hold an Rng."));
  }

  @Test
  void anEventMayHoldAnRngThatNoSeatIsShown() {
    assertThat(check(new Careless(false, false))).isEmpty();
  }

  private static Optional<Violation> check(Careless game) {
    return Laws.of(game, new Pennies.Shelf()).checkRandomMatch(0, Rng.of(1), 3);
  }

  private static Violation leak(String detail) {
    return new Violation(Law.SECRECY, detail, ImmutableList.of());
  }
}
