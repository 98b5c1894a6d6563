package dev.azar.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.azar.duel.DuelSpectatorView;
import dev.azar.kernel.*;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CatchingUpTest {
  static List<String> ourGames() {
    return Registry.games().stream()
        .filter(game -> game.getClass().getEnclosingClass() == null)
        .filter(game -> game.getClass().getName().matches("dev\\.azar\\.data\\.\\w+\\.\\w+Plugin"))
        .map(Plugin::name)
        .toList();
  }

  @ParameterizedTest
  @MethodSource("ourGames")
  void aSeatAndASpectatorGetAllThatTheyMissedAcrossSaves(String name) {
    LoadedGame game = LoadedGame.of(name);
    Match match = game.startInMemory(Map.of(), Rng.of(5));
    Draws draws = Rng.of(6).draws();
    List<ShownStep> shown = new ArrayList<>();
    List<ShownStep> watched = new ArrayList<>();
    while (match.nextStep() <= 7 && match.turn() instanceof Turn.ToAct toAct) {
      Seat seat = toAct.seats().get(0);
      int step = match.nextStep();
      match = match.play(step, seat, draws.pick(match.legal(seat))).orThrow().state();
      shown.add(new ShownStep(step, match.shown(Seat.FIRST)));
      watched.add(new ShownStep(step, match.shownToSpectators()));
      if (step % 4 == 1) {
        match = game.resume(Json.read(Json.write(match.save()), SavedMatch.class));
      }
      for (int seen : List.of(0, step / 2, step - 1, step)) {
        assertThat(match.shownSince(Seat.FIRST, seen)).isEqualTo(shown.subList(seen, step));
      }
    }

    assertThat(match.shownToSpectatorsSince(-1)).isNotEmpty().isEqualTo(watched);
    assertThat(match.shownSince(Seat.FIRST, 1_000)).isEmpty();
  }

  @Test
  void aSpectatorOfADuelSeesNeitherHandNorAFaceDownCard() {
    Match match = faceDown(LoadedGame.of("duel"));

    var view = Json.read(match.spectatorView(), DuelSpectatorView.class);

    assertThat(match.shownToSpectators())
        .containsExactly("{\"@type\":\"summoned\",\"seat\":\"0\",\"zone\":0,\"faceDown\":true}");
    assertThat(view.sides().get(0).field().monsters()).hasToString("?f - - - -");
    assertThat(view.sides().get(0).hand()).isEqualTo(4);
  }

  @Test
  void aSaveWithoutHistoryGoesOnWithTheSameDigestsButGivesNoReplay() {
    LoadedGame duel = LoadedGame.of("duel");
    Match whole = faceDown(duel);

    Match brief = duel.resume(whole.saveWithoutHistory());

    Match next = brief.play(3, Seat.FIRST, "end").orThrow().state();
    assertThat(next.saveWithoutHistory())
        .isEqualTo(whole.play(3, Seat.FIRST, "end").orThrow().state().saveWithoutHistory());
    assertThat(duel.resume(next.save()).nextStep()).isEqualTo(4);
    assertThatIllegalStateException().isThrownBy(next::toReplay);
  }

  private static Match faceDown(LoadedGame duel) {
    Match match = duel.startInMemory(Map.of("versus", "true"), Rng.of(7));
    match = match.play(1, Seat.FIRST, "pick 2").orThrow().state();
    return match.play(2, Seat.FIRST, "place 1 down").orThrow().state();
  }
}
