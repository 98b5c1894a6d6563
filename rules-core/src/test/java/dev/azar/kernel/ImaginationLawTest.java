package dev.azar.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.kernel.Pennies.State;
import dev.azar.kernel.Pennies.View;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

class ImaginationLawTest {
  @Test
  void aViewThatDoesNotNameItsSeatMayBeImaginedIntoAnother() {
    assertThat(check((view, rng) -> state(view, view.score(), rng))).isEmpty();
  }

  @Test
  void forgettingPartOfTheViewBreaksTheLaw() {
    Violation broken = check((view, rng) -> state(view, 0, rng)).orElseThrow();

    assertThat(broken.law()).isEqualTo(Law.IMAGINATION);
    assertThat(broken.detail()).contains("gives another view", "score=1", "score=0");
  }

  @Test
  void drawingFromElsewhereBreaksDeterminism() {
    AtomicInteger calls = new AtomicInteger();

    Violation broken =
        check((view, rng) -> state(view, view.score(), Rng.of(calls.incrementAndGet())))
            .orElseThrow();

    assertThat(broken.law()).isEqualTo(Law.DETERMINISM);
    assertThat(broken.detail()).contains("imagine");
  }

  @Test
  void aStateThatDoesNotWaitForTheSeatBreaksTheLaw() {
    Pennies endsUnseen =
        new Pennies() {
          @Override
          public View view(State state, Seat seat) {
            return new View(0, 0, UNCHOSEN, false);
          }

          @Override
          public Optional<State> imagine(View view, Rng rng) {
            return Optional.of(start(0, rng));
          }
        };

    Violation broken = check(endsUnseen).orElseThrow();

    assertThat(broken.law()).isEqualTo(Law.IMAGINATION);
    assertThat(broken.detail()).contains("does not wait for that seat");
  }

  /** The viewer is always put in seat 0. */
  private static State state(View view, int score, Rng rng) {
    int other = view.otherHasChosen() ? rng.draws().below(2) : Pennies.UNCHOSEN;
    return new State(view.roundsLeft(), score, List.of(view.own(), other), rng);
  }

  private static Optional<Violation> check(BiFunction<View, Rng, State> imagination) {
    return check(
        new Pennies() {
          @Override
          public Optional<State> imagine(View view, Rng rng) {
            return Optional.of(imagination.apply(view, rng));
          }
        });
  }

  private static Optional<Violation> check(Pennies game) {
    return Laws.of(game, new Pennies.Shelf()).checkRandomMatch(10, Rng.of(1), 100);
  }
}
