package dev.azar.purgatory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.azar.chess.Move;
import dev.azar.chess.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChampionTest {
  @ParameterizedTest
  @CsvSource({
    "direct, 6k1/5ppp/8/8/8/8/8/R3K3 w, a1a8, Ra8",
    "discovered, R1N3k1/5ppp/8/8/8/8/8/4K3 w, c8a7, Ra8",
    "by castling, 4rkr1/4p1p1/8/8/8/8/8/4K2R w K, e1g1, Rf1",
    "by promotion, 6k1/P4ppp/8/8/8/8/8/4K3 w, a7a8r, Ra8",
    "double with the mover, 3rkr2/3p1p2/8/8/4N3/8/8/K3Q3 w, e4f6, Nf6",
    "double without the mover, 8/8/2P1kp2/2PpPp2/8/1B6/8/K3R3 w - d6, e5d6, Re1"
  })
  void theMatingPieceIsTheOneThatGivesCheck(String kind, String fen, String move, String champion) {
    assertThat(Champion.ofMate(Position.parse(fen), Move.parse(move)))
        .as(kind)
        .hasToString(champion);
  }

  @ParameterizedTest
  @CsvSource({
    "3rkr2/3p1p2/5N2/8/8/8/8/K3Q3 b, Qe1",
    "3rkr2/4pp2/5N2/1B6/8/8/8/K7 b, Bb5",
    "3rkr2/3Bpp2/5N2/8/8/8/8/K7 b, Nf6",
    "3rkr2/3pQp2/5N2/8/8/8/8/K3R3 b, Qe7"
  })
  void withNoMoveToGoByItIsTheMoreValuableAndThenTheLower(String fen, String champion) {
    assertThat(Champion.ofMate(Position.parse(fen))).hasToString(champion);
  }

  @Test
  void thereAreFourKindsOnEverySquareAndPawnsOnSixRanks() {
    assertThat(Champion.all()).hasSize(4 * 64 + 48).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource({
    "Ke1, a king cannot",
    "Pa1, pawn cannot stand on a1",
    "Ph8, pawn cannot stand on h8",
    "Qi9, is no piece",
    "h7, is no piece",
    "'', is no piece"
  })
  void aPieceThatCouldNotHaveGivenMateIsRefused(String text, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Champion.parse(text))
        .withMessageContaining(cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"R5k1/8/8/8/8/8/8/4K3 b", "6k1/8/8/8/8/8/6PP/r6K w"})
  void aMereCheckOrBlacksMateHasNoChampion(String fen) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Champion.ofMate(Position.parse(fen)))
        .withMessageContaining("Black is not mated");
  }
}
