package dev.azar.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.azar.kernel.Generated;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PositionTest {
  /** The counts are the well-known published ones. */
  @ParameterizedTest
  @CsvSource({
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -, 4, 197281",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -, 4, 4085603",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -, 5, 674624",
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -, 4, 422333",
    "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -, 1, 218",
    "4k3/8/8/8/8/8/8/4K3 w - -, 0, 1"
  })
  void countsEveryMovePath(String fen, int depth, long paths) {
    assertThat(Perft.count(Position.parse(fen), depth)).isEqualTo(paths);
  }

  @Provide
  Arbitrary<List<Integer>> games() {
    return Generated.picks(400);
  }

  @Property(seed = "1", tries = 20)
  void alongAnyGameTheNotationsRoundTripAndOnlyListedMovesAreLegal(
      @ForAll("games") List<Integer> picks) {
    Position position = Position.START;
    for (int ply = 0; ply < picks.size() && position.legalMoveCount() > 0; ply++) {
      Move move = Generated.pick(position.legalMoves(), picks.get(ply));
      Move other = Move.of(move.from(), Square.of(picks.get(ply) / 256 % 64));

      assertThat(Position.parse(position.toString())).isEqualTo(position);
      assertThat(San.read(position, San.write(position, move))).isEqualTo(move);
      assertThat(San.read(position, move.toString())).isEqualTo(move);
      assertThat(position.isLegal(other)).isEqualTo(position.legalMoves().contains(other));
      position = position.play(move);
    }
  }

  @Test
  void theEnPassantSquareIsKeptOnlyWhenTheCaptureIsLegal() {
    assertThat(after("4k3/8/8/8/3p4/8/4P3/4K3 w - - 0 1", "e2e4"))
        .isEqualTo("4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1");
    assertThat(after("8/8/8/8/k2p3R/8/4P3/4K3 w - - 0 1", "e2e4"))
        .isEqualTo("8/8/8/8/k2pP2R/8/8/4K3 b - - 0 1");
  }

  @Test
  void theMoveNumberStopsAtTheLastThatCanBeRead() {
    assertThat(after("4k3/8/8/8/8/8/8/3QK3 b - - 0 999999", "e8f8"))
        .isEqualTo("5k2/8/8/8/8/8/8/3QK3 w - - 1 999999");
  }

  @Test
  void castlingMovesTheRookAndACapturedRookLosesItsRight() {
    assertThat(after("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 3 9", "e1c1"))
        .isEqualTo("r3k2r/8/8/8/8/8/8/2KR3R b kq - 4 9");
    assertThat(after("r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 3 9", "h8h1"))
        .isEqualTo("r3k3/8/8/8/8/8/8/R3K2r w Qq - 0 10");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "4k3/8/8/8/8/8/8/4K3 w | 4k3/8/8/8/8/8/8/4K3 w - - 0 1",
        "4k3/8/8/8/8/8/8/4K2R b KQkq - | 4k3/8/8/8/8/8/8/4K2R b K - 0 1",
        "4k3/8/8/8/8/8/8/4K3 w - - bm Ke2; hmvc 7; fmvn 30; | 4k3/8/8/8/8/8/8/4K3 w - - 7 30",
        "4k3/8/8/8/8/8/8/4K3 w - - 7 | 4k3/8/8/8/8/8/8/4K3 w - - 7 1",
        "4k3/8/8/8/8/8/8/4K3 w - e6 0 0 | 4k3/8/8/8/8/8/8/4K3 w - - 0 1"
      })
  void readsEpdAndShortOrCarelessFen(String written, String meant) {
    assertThat(Position.parse(written)).hasToString(meant);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "4k3/8/8/8/8/8/4K3 w | 7 ranks",
        "4k3/9/8/8/8/8/8/4K3 w | rank 7 has 9 squares",
        "8/8/8/8/8/8/4k3/4K3 w | Black is in check",
        "4k3/3P4/8/8/8/8/8/4K3 w | Black is in check",
        "4k3/8/8/8/8/8/8/4K4 w | rank 1 has 9 squares",
        "4k3/8/8/8/8/8/8/4X3 w | \"X\" is no piece",
        "4k3/8/8/8/8/8/8/4K3 | side to move",
        "4k3/8/8/8/8/8/8/4K3 x | w or b",
        "8/8/8/8/8/8/8/4K3 w | Black has 0 kings",
        "4k2P/8/8/8/8/8/8/4K3 w | pawn cannot stand on h8",
        "4k3/8/8/8/8/8/8/3KR3 w | Black is in check",
        "4k3/8/8/8/8/8/8/4K3 w HA | castling rights",
        "4k3/8/8/8/8/8/8/4K3 w - e4 | en passant square is on rank 6",
        "4k3/8/8/8/8/8/8/4K3 w - - -1 1 | halfmove clock"
      })
  void aMalformedFenIsRefusedWithItsCause(String fen, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Position.parse(fen))
        .withMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource({
    "queens and bishops in the corners, qn2k2b/8/8/8/8/8/8/BN2K2Q w KQkq -, - -",
    "kings that have moved, r2k3r/8/8/8/8/8/8/R4K1R w KQkq -, - -",
    "rooks on the kings' squares, r2kr2r/8/8/8/8/8/8/R3RK1R w KQkq -, - -",
    "kings on each other's squares, rn2K1nr/8/8/8/8/8/8/RN2k1NR w KQkq -, - -",
    "the other side's rooks, Rn2k1nR/8/8/8/8/8/8/rN2K1Nr w KQkq -, - -",
    "one rook each, r3k3/8/8/8/8/8/8/4K2R w KQkq -, Kq -",
    "no pawn that passed, 4k3/8/8/4P3/8/8/8/4K3 w - d6, - -",
    "a knight in its place, 4k3/8/8/3nP3/8/8/8/4K3 w - d6, - -",
    "White's own pawn, 4k3/8/8/3PP3/8/8/8/4K3 w - d6, - -",
    "a piece on the square, 4k3/8/3n4/3pP3/8/8/8/4K3 w - d6, - -",
    "no pawn of White's, 4k3/8/8/8/4p3/8/8/4K3 b - d3, - -",
    "a knight of White's, 4k3/8/8/8/3Np3/8/8/4K3 b - d3, - -",
    "Black's own pawn, 4k3/8/8/8/3pp3/8/8/4K3 b - d3, - -",
    "a true capture, 4k3/8/8/8/3Pp3/8/8/4K3 b - d3, - d3"
  })
  void onlyTheRightsThatThePiecesBearOutAreKept(String board, String fen, String rights) {
    assertThat(Position.parse(fen).toString()).as(board).endsWith(" " + rights + " 0 1");
  }

  @Test
  void aRookThatIsPutOnItsCornerGainsNoRightAndTheOthersKeepTheirs() {
    Optional<Piece> rook = Optional.of(new Piece(Color.WHITE, Role.ROOK));

    assertThat(Position.parse("r3k3/8/8/8/8/8/8/R3K2R w KQ -").with(Square.H1, rook))
        .contains(Position.parse("r3k3/8/8/8/8/8/8/R3K2R w Q -"));
  }

  @Test
  void anAttackStopsAtTheFirstPieceOfEitherSide() {
    assertThat(Position.parse("4k3/8/8/8/8/n7/8/R1K5 w").attackedBy(Color.WHITE))
        .isEqualTo(SquareSet.parse("a2 a3 b1 c1 b2 c2 d2 d1"));
  }

  @Test
  void positionsThatDifferOnlyInTheirCountersRepeatButAreNotEqual() {
    Position position = Position.parse("4k3/8/8/8/8/8/8/3QK3 w - - 3 9");

    assertThat(position).hasSameHashCodeAs(Position.parse(position.toString()));
    assertThat(position.hashCode()).isNotEqualTo(Position.START.hashCode());
    for (String counters : List.of("4 9", "3 10")) {
      Position later = Position.parse("4k3/8/8/8/8/8/8/3QK3 w - - " + counters);
      assertThat(position.repeats(later)).isTrue();
      assertThat(position).isNotEqualTo(later);
    }
  }

  @Test
  void anIllegalMoveOrANegativeDepthIsAProgrammersError() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Position.START.play(Move.parse("e2e5")))
        .withMessageStartingWith("e2e5 is not legal");
    assertThatIllegalArgumentException().isThrownBy(() -> Perft.count(Position.START, -1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"i1", "a9", "a0", "11", "e", "e44"})
  void aNameOffTheBoardIsNoSquare(String name) {
    assertThat(Square.tryParse(name)).isEmpty();
  }

  @Test
  void neighboursDoNotWrapRoundTheEdge() {
    assertThat(SquareSet.of(Square.A4, Square.H1).withNeighbours())
        .isEqualTo(SquareSet.parse("a3 a4 a5 b3 b4 b5 g1 g2 h1 h2"));
  }

  private static String after(String fen, String move) {
    return Position.parse(fen).play(Move.parse(move)).toString();
  }
}
