package dev.azar.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.kernel.Match;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Rng;
import dev.azar.kernel.SavedMatch;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Turn;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class SavedMatchTest {
  private final LoadedGame game = LoadedGame.of("purgatory-duel");

  private Match reloaded(Match match) {
    return game.resume(Json.read(Json.write(match.save()), SavedMatch.class));
  }

  private static Match next(Match match, int pick) {
    List<String> legal = match.legal(Seat.FIRST);
    return match
        .play(match.nextStep(), Seat.FIRST, legal.get(pick % legal.size()))
        .orThrow()
        .state();
  }

  @Property(seed = "1", tries = 40)
  void savingAndResumingAtEveryStepGivesTheSameReplay(
      @ForAll @Size(max = 36) List<@IntRange(max = 63) Integer> picks, @ForAll long seed) {
    Match straight = game.start(Map.of(), Rng.of(seed));
    Match stopped = straight;
    for (int i = 0; i < picks.size() && straight.turn() instanceof Turn.ToAct; i++) {
      straight = next(straight, picks.get(i));
      stopped = reloaded(next(reloaded(stopped), picks.get(i)));
    }
    assertThat(stopped.toReplay()).isEqualTo(straight.toReplay());
    assertThat(stopped.turn()).isEqualTo(straight.turn());
    assertThat(stopped.lastPlayed()).isEqualTo(straight.lastPlayed());
  }

  @Test
  void aConcessionSurvivesASave() {
    Match conceded =
        game.start(Map.of(), Rng.of(1)).play(1, Seat.FIRST, Match.CONCEDE).orThrow().state();

    assertThat(reloaded(conceded).turn()).isEqualTo(new Turn.Over(Outcome.noWinner("conceded")));
  }

  @Test
  void aStepThatWasPlayedIsStillStaleAfterASave() {
    Match match =
        game.start(Map.of("piece", "Ra1"), Rng.of(1)).play(1, Seat.FIRST, "a2").orThrow().state();

    assertThat(reloaded(match).play(1, Seat.FIRST, "a1"))
        .hasFieldOrPropertyWithValue("code", "match.stale");
  }
}
