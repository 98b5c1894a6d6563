package dev.azar.purgatory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.chess.Move;
import dev.azar.chess.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChampionTest {
  @ParameterizedTest
  @CsvSource({
    "direct, 6k1/5ppp/8/8/8/8/8/R3K3 w, a1a8, Ra8",
    "discovered, R1N3k1/5ppp/8/8/8/8/8/4K3 w, c8a7, Ra8",
    "by castling, 4rkr1/4p1p1/8/8/8/8/8/4K2R w K, e1g1, Rf1",
    "by promotion, 6k1/P4ppp/8/8/8/8/8/4K3 w, a7a8r, Ra8",
    "double with the mover, 3rkr2/3p1p2/8/8/4N3/8/8/K3Q3 w, e4f6, Nf6"
  })
  void theMatingPieceIsTheOneThatGivesCheck(String kind, String fen, String move, String champion) {
    assertThat(Champion.ofMate(Position.parse(fen), Move.parse(move)))
        .as(kind)
        .hasToString(champion);
  }

  @ParameterizedTest
  @CsvSource({"3rkr2/3p1p2/5N2/8/8/8/8/K3Q3 b, Qe1", "3rkr2/4pp2/5N2/1B6/8/8/8/K7 b, Bb5"})
  void withNoMoveToGoByItIsTheMoreValuableAndThenTheLower(String fen, String champion) {
    assertThat(Champion.ofMate(Position.parse(fen))).hasToString(champion);
  }

  @Test
  void thereAreFourKindsOnEverySquareAndPawnsOnSixRanks() {
    assertThat(Champion.all()).hasSize(4 * 64 + 48).doesNotHaveDuplicates();
  }
}
