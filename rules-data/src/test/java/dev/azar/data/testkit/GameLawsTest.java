package dev.azar.data.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.azar.data.Coverage;
import dev.azar.data.LoadedGame;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameLawsTest {
  @TempDir Path folder;

  @Test
  void aSecondGameThroughTheSameClassDoesNotInheritThePassOfTheFirst() {
    Guess leaky =
        new Guess() {
          @Override
          public Integer view(State state, Seat seat) {
            return state.hidden();
          }
        };
    kit(new Guess()).noSecretReachesASeatThatMayNotKnowIt(Rng.of(1));

    assertThatThrownBy(() -> kit(leaky).noSecretReachesASeatThatMayNotKnowIt(Rng.of(1)))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("through its view");
  }

  @Test
  void theReportCountsEndingsTwinsAndExcusedSteps() {
    Coverage coverage = afterThreeMatches(new Guess(), 10);

    // Each match has three states, and one step that tells the number.
    assertThat(coverage.report().lines().skip(2))
        .containsExactly(
            "Matches finished: 3 of 3.",
            "Twins from withOtherSecrets that differed: 9 of 9.",
            "Steps whose events discloses excused: 3. By: told (3).");
    assertThat(coverage.gaps()).isEmpty();
  }

  @Test
  void theReportSaysWhenNoMatchFinished() {
    Coverage coverage = afterThreeMatches(new Guess(), 0);

    assertThat(coverage.report()).contains("0 of 3. No match finished").doesNotContain("excused");
    assertThat(coverage.gaps())
        .containsExactly("no match finished", "the event told was never reached");
  }

  @Test
  void theReportSaysWhenTheTwinNeverDiffered() {
    Guess lazy =
        new Guess() {
          @Override
          public State withOtherSecrets(State state, Seat seat, Rng rng) {
            return state;
          }
        };

    assertThat(afterThreeMatches(lazy, 10).report()).contains("0 of 9. The twin never differed");
  }

  @Test
  void theReportSaysWhenOnlyTheRngDifferedAndWhenLegalListsWereExcused() {
    Guess lax =
        new Guess() {
          @Override
          public State withOtherSecrets(State state, Seat seat, Rng rng) {
            return new State(state.waits(), state.hidden(), rng);
          }

          @Override
          public boolean legalityBetraysSecrets(State state, Seat seat) {
            return state.waits() == 0;
          }
        };

    assertThat(afterThreeMatches(lax, 10).report())
        .contains("9 of 9. Only their Rng ever differed.", "Secrets excused: 3 of 9.");
  }

  private static Coverage afterThreeMatches(Guess guess, int maxSteps) {
    LoadedGame game = guess.loaded();
    Coverage coverage = game.newCoverage();
    for (int seed = 0; seed < 3; seed++) {
      assertThat(game.findCounterexample(Map.of(), Rng.of(seed), maxSteps, coverage)).isEmpty();
    }
    return coverage;
  }

  private GameLaws kit(Guess game) {
    return new GameLaws(game.loaded()) {
      @Override
      protected Path failures() {
        return folder;
      }
    };
  }
}
