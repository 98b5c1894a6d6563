package dev.azar.purgatory;

import static dev.azar.purgatory.Design.fogged;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import dev.azar.chess.Move;
import dev.azar.chess.Role;
import dev.azar.chess.Square;
import dev.azar.chess.SquareSet;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FogTest {
  @Test
  void underFogWhiteSeesItsSquaresItsReachAndWhateverChecksIt() {
    Journey fog = Journey.start(fogged("r3k3/8/8/8/8/8/6P1/7K b - -"));
    Journey checked = fog.play("Ra1+");

    assertThat(((Scene.Fogged) fog.play("Ra2").view().scene()).seen())
        .isEqualTo(SquareSet.parse("g1 h1 g2 h2 f3 g3 h3 g4"));
    assertThat(((Scene.Fogged) fog.play("Ra2").view().scene()).pieces())
        .containsOnlyKeys(Square.H1, Square.G2);
    assertThat(((Scene.Fogged) checked.view().scene()).pieces())
        .containsOnlyKeys(Square.A1, Square.H1, Square.G2);
    assertThat(fog.game().rules().shown(checked.events().get(0), Seat.FIRST))
        .contains(new CampaignEvent.InFog(Optional.empty()));
    assertThat(fog.game().rules().view(checked.state(), Seat.SECOND).scene())
        .isInstanceOf(Scene.Open.class);
  }

  @ParameterizedTest
  @CsvSource({
    "4k3/8/8/8/8/8/8/R3K2R w KQ -, O-O, e1g1",
    "4k3/8/8/8/8/8/8/R3K2R w KQ -, 0-0-0, e1c1",
    "k7/8/6K1/8/8/8/P7/8 w - -, Kg7, g6g7",
    // White sees the rook, but not the pawn that shields its king from it.
    "k3r3/8/5N2/4p3/8/8/P7/4K3 w - -, a3, a2a3"
  })
  void underFogALegalMoveIsReadInSan(String fen, String san, String uci) {
    Journey fog = Journey.start(fogged(fen));

    assertThat(fog.game().read(san, fog.view())).contains(new CampaignAction.Play(Move.parse(uci)));
  }

  @Test
  void theFogLiftsForTheDuel() {
    Journey mated = Journey.start(fogged("6k1/5ppp/8/8/8/8/8/1R2K3 w - -")).play("b1b8");

    assertThat(mated.arena().player()).hasToString("Rb8");
  }

  @Test
  void onBlacksTurnWhiteSeesWhereItsPawnsAreFreeToStep() {
    Journey fog = Journey.start(fogged("4k3/8/8/8/6p1/8/6P1/7K b - -"));

    assertThat(((Scene.Fogged) fog.view().scene()).seen())
        .isEqualTo(SquareSet.parse("g1 h1 g2 h2 f3 g3 h3"));
  }

  @ParameterizedTest
  @CsvSource({"a8a4, true", "a8b8, false", "c8a6, false", "e8e7, false"})
  void whiteIsToldAMoveOnlyIfItSawThePieceLeaveAndSeesItArrive(String move, boolean told) {
    Journey fog = Journey.start(fogged("r1b1k3/8/8/8/8/8/6P1/R6K b - -")).play(move);
    CampaignRules rules = fog.game().rules();
    CampaignEvent event = fog.events().get(0);

    assertThat(rules.shown(event, Seat.FIRST).map(fog.game()::tell).orElseThrow())
        .endsWith(told ? "from a8 to a4." : "Black moves in the fog.");
    assertThat(rules.shown(event, Seat.SECOND).map(fog.game()::tell).orElseThrow())
        .endsWith("from " + move.substring(0, 2) + " to " + move.substring(2) + ".");
  }

  @Test
  void whiteRemembersWhatItHasTaken() {
    Journey fog = Journey.start(fogged("r3k3/7p/8/8/8/8/8/R6K w - -")).play("Rxa8+");

    assertThat(((Scene.Fogged) fog.view().scene()).taken()).containsExactly(Role.ROOK);
  }

  @Test
  void aTwinWithOtherSecretsHasAnotherBoardThatLooksTheSameToWhite() {
    Journey fog = Journey.start(fogged("r3k3/7p/8/8/8/8/6P1/3Q3K w - -"));

    for (int seed = 0; seed < 20; seed++) {
      Journey twin = twin(fog, Seat.FIRST, seed);
      assertThat(twin.board()).isNotEqualTo(fog.board());
      assertThat(twin.view()).isEqualTo(fog.view());
    }
    assertThat(twin(fog, Seat.SECOND, 1).board()).isEqualTo(fog.board());
  }

  @Test
  void onlyUnderFogAndOnlyForWhiteDoLegalMovesBetraySecrets() {
    Journey fog = Journey.start(fogged("r3k3/8/8/8/8/8/6P1/7K w - -"));
    Journey clear = Journey.start(Design.PACK);

    assertThat(fog.game().legalityBetraysSecrets(fog.state(), Seat.FIRST)).isTrue();
    assertThat(fog.game().legalityBetraysSecrets(fog.state(), Seat.SECOND)).isFalse();
    assertThat(clear.game().legalityBetraysSecrets(clear.state(), Seat.FIRST)).isFalse();
  }

  @Test
  void onceTheFogLiftsTheOnlySecretIsTheLuckToCome() {
    Journey mated = Journey.start(fogged("6k1/5ppp/8/8/8/8/8/1R2K3 w - -")).play("b1b8");

    assertThat(twin(mated, Seat.FIRST, 7).state().phase())
        .isEqualTo(new Phase.Duelling(new Arena(mated.arena(), Rng.of(7)), ImmutableList.of()));
  }

  private static Journey twin(Journey of, Seat seat, int seed) {
    return new Journey(
        of.game(), of.game().withOtherSecrets(of.state(), seat, Rng.of(seed)), of.events());
  }
}
