package dev.azar.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.azar.kernel.Pennies.Event;
import dev.azar.kernel.Pennies.State;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SpectatorLawTest {
  private static Optional<Event> sealed(Event event) {
    return Optional.of(new Event(event.seat(), Pennies.UNCHOSEN));
  }

  @Test
  void aSpectatorWhoSeesOnlyTheScoreKeepsTheLaw() {
    assertThat(leak(new Spectator<>(Integer.class, State::score, SpectatorLawTest::sealed)))
        .isEmpty();
  }

  @Test
  void aSpectatorBehindOneSeatBetraysItToTheOther() {
    assertThat(leak(Spectator.behind(Seat.FIRST, new Pennies(), Pennies.View.class)))
        .hasValueSatisfying(
            detail ->
                assertThat(detail).startsWith("A secret reaches seat 1 through a spectator's"));
  }

  @Test
  void aChoiceInTheSpectatorsViewIsALeak() {
    assertThat(
            leak(
                new Spectator<>(
                    String.class, state -> state.chosen().toString(), SpectatorLawTest::sealed)))
        .hasValueSatisfying(detail -> assertThat(detail).endsWith("through a spectator's view."));
  }

  @Test
  void aChoiceInTheSpectatorsEventsIsALeak() {
    assertThat(leak(new Spectator<>(Integer.class, State::score, Optional::of)))
        .hasValueSatisfying(detail -> assertThat(detail).contains("a spectator's events of"));
  }

  @Test
  void soIsTheGenerator() {
    assertThat(leak(new Spectator<>(Rng.class, State::rng, SpectatorLawTest::sealed)))
        .contains("A secret reaches seat 0 through a spectator's view, which holds an Rng.");
  }

  @Test
  void aGameWithoutASpectatorShowsOneNothing() {
    Match match = Match.start(new Pennies(), 2, Rng.of(1), new Pennies.Shelf());

    assertThat(match.allowsSpectators()).isFalse();
    assertThatIllegalStateException()
        .isThrownBy(match::spectatorView)
        .withMessage("pennies has no view for spectators");
  }

  private static Optional<String> leak(Spectator<State, Event, ?> spectator) {
    Pennies watched =
        new Pennies() {
          @Override
          public Optional<Spectator<State, Event, ?>> spectator() {
            return Optional.of(spectator);
          }
        };
    return Laws.of(watched, new Pennies.Shelf())
        .checkRandomMatch(2, Rng.of(1), 10)
        .map(Violation::detail);
  }
}
