package dev.azar.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.base.Splitter;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Codec;
import dev.azar.kernel.Match;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Played;
import dev.azar.kernel.Playout;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChessTest {
  private final ChessRules chess = new ChessRules();

  @Test
  void theFoolsMateStatesEveryEvent() {
    ChessState before = play(ChessState.of(Position.START), "f3 e5 g4");

    Step.Accepted<ChessState, ChessEvent> step =
        chess.step(before, Seat.SECOND, Move.parse("d8h4")).orThrow();

    assertThat(step.events())
        .containsExactly(
            new ChessEvent.Moved(Color.BLACK, Role.QUEEN, Move.parse("d8h4"), Optional.empty()),
            new ChessEvent.Ended(Ending.CHECKMATE));
    assertThat(chess.turn(step.state()))
        .isEqualTo(new Turn.Over(Outcome.win(Seat.SECOND, "checkmate")));
  }

  @Test
  void aCaptureWithCheckStatesBoth() {
    assertThat(
            chess
                .step(state("4k3/8/8/4n3/8/8/8/K3R3 w - -"), Seat.FIRST, Move.parse("e1e5"))
                .orThrow()
                .events())
        .containsExactly(
            new ChessEvent.Moved(
                Color.WHITE, Role.ROOK, Move.parse("e1e5"), Optional.of(Role.KNIGHT)),
            new ChessEvent.Checked(Color.BLACK));
  }

  @Test
  void theThirdRepetitionDrawsAndTheSecondDoesNot() {
    ChessState almost = play(ChessState.of(Position.START), "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");

    assertThat(almost.ending()).isEmpty();
    assertThat(play(almost, "Ng8").ending()).contains(Ending.REPETITION);
  }

  @Test
  void aLostCastlingRightMakesAnotherPosition() {
    assertThat(
            play(state("4k3/8/8/8/8/8/8/4K2R w K -"), "Rh2 Ke7 Rh1 Ke8 Rh2 Ke7 Rh1 Ke8").ending())
        .isEmpty();
  }

  @Test
  void theHundredthQuietPlyDrawsUnlessItMates() {
    assertThat(play(state("6k1/5ppp/8/8/8/8/8/R3K3 w - - 98 80"), "Ra2").ending()).isEmpty();
    assertThat(play(state("6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80"), "Ra2").ending())
        .contains(Ending.FIFTY_MOVES);
    assertThat(play(state("6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80"), "Ra8").ending())
        .contains(Ending.CHECKMATE);
  }

  @ParameterizedTest
  @CsvSource({
    "7k/5Q2/8/8/8/8/8/K7 b, STALEMATE",
    "4k3/8/8/8/8/8/8/4K3 w, INSUFFICIENT_MATERIAL",
    "4k3/8/8/8/8/8/8/4KN2 w, INSUFFICIENT_MATERIAL",
    "2b1k3/8/8/8/8/8/8/4KB2 w, INSUFFICIENT_MATERIAL",
    "4kb2/8/8/8/8/8/8/2B1K3 w, INSUFFICIENT_MATERIAL",
    "4kb2/8/8/8/8/8/8/4KB2 w,",
    "4kn2/8/8/8/8/8/8/4KN2 w,",
    "4kn2/8/8/8/8/8/8/4KB2 w,",
    "4k3/8/8/8/8/8/P7/4K3 w,"
  })
  void drawsOnTheBoard(String fen, Ending ending) {
    assertThat(state(fen).ending()).isEqualTo(Optional.ofNullable(ending));
  }

  @ParameterizedTest
  @CsvSource({"e4e5, no piece on e4", "a7a8, add q", "e1e3, Your king cannot play e1e3."})
  void anIllegalMoveIsRefusedWithAReason(String move, String reason) {
    assertThat(chess.step(state("4k3/P7/8/8/8/8/8/4K3 w"), Seat.FIRST, Move.parse(move)))
        .isInstanceOfSatisfying(
            Step.Refused.class, refused -> assertThat(refused.reason()).contains(reason));
  }

  @ParameterizedTest
  @CsvSource({
    "6k1/5ppp/8/8/8/8/8/R3K3 w, a1a8",
    "4k3/8/8/3q4/4P3/8/8/4K3 w, e4d5",
    "r3k3/7p/8/3N4/8/8/7P/4K3 w, d5c7"
  })
  void theSearchBotFindsAMateAFreeQueenAndAFork(String fen, String best) {
    ChessState state = state(fen);

    assertThat(new SearchBot(2_000).choose(state, state.position().legalMoves(), Rng.of(1)))
        .isEqualTo(Move.parse(best));
  }

  @Property(seed = "1", tries = 6)
  void theSearchBotMatesTheRandomOne(@ForAll long seed) {
    ChessState end =
        Playout.run(
            chess,
            ChessState.of(Position.START),
            Rng.of(seed),
            List.of(Bot.random(), new SearchBot(1_000)),
            1_000,
            Playout.unwatched());

    assertThat(chess.turn(end)).isEqualTo(new Turn.Over(Outcome.win(Seat.SECOND, "checkmate")));
  }

  @Test
  void onlyTheSideToMoveActsAndOnlyUntilTheEnd() {
    ChessState start = ChessState.of(Position.START);
    ChessState drawn = state("4k3/8/8/8/8/8/8/4K3 w");

    assertThat(chess.legal(start, Seat.SECOND)).isEmpty();
    assertThat(chess.legal(drawn, Seat.FIRST)).isEmpty();
    assertThat(chess.step(start, Seat.SECOND, Move.parse("e2e4")))
        .hasFieldOrPropertyWithValue("code", "match.not-your-turn");
    assertThat(chess.step(drawn, Seat.FIRST, Move.parse("e1e2")))
        .hasFieldOrPropertyWithValue("code", "match.over");
    assertThat(chess.turn(drawn))
        .isEqualTo(new Turn.Over(Outcome.noWinner("insufficient-material")));
  }

  @Test
  void aMatchReadsSanAndGivesAnIllegalUciMoveTheRulesOwnRefusal() {
    Match start = match("4k3/8/8/8/8/8/4r3/R3K3 w Q -");

    assertThat(start.seats()).hasSize(2);
    assertThat(start.play(1, Seat.FIRST, "Kxe2").orThrow().events())
        .containsExactly(new Played(Seat.FIRST, "e1e2"));
    assertThat(start.play(1, Seat.FIRST, "e1c1"))
        .isEqualTo(
            Step.refused(
                "chess.illegal-move", "Your king cannot play e1c1, and you are in check."));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "r3k3/1P6/8/8/8/8/8/4K3 w | b7a8q | White's pawn goes from b7 to a8, taking a rook, and becomes a queen. Check.",
        "r3k3/1P6/8/8/8/8/8/4K3 w | b7a8n | White's pawn goes from b7 to a8, taking a rook, and becomes a knight. A draw by insufficient material.",
        "4k3/8/8/3pP3/8/8/8/4K3 w - d6 | e5d6 | White's pawn goes from e5 to d6, taking a pawn.",
        "6k1/5ppp/8/8/8/8/8/R3K3 w | a1a8 | White's rook goes from a1 to a8. Checkmate."
      })
  void theOtherSeatIsToldEveryEvent(String fen, String move, String told) {
    assertThat(
            String.join(
                " ", match(fen).play(1, Seat.FIRST, move).orThrow().state().tell(Seat.SECOND)))
        .isEqualTo(told);
  }

  @Test
  void theBoardIsDrawnWithWhiteBelowAndSaysWhoPlaysUntilTheEnd() {
    assertThat(match("4k3/8/8/8/8/8/P7/4K3 b - - 0 9").draw(Seat.SECOND))
        .isEqualTo(
            """
            8  . . . . k . . .
            7  . . . . . . . .
            6  . . . . . . . .
            5  . . . . . . . .
            4  . . . . . . . .
            3  . . . . . . . .
            2  P . . . . . . .
            1  . . . . K . . .
               a b c d e f g h
            Move 9, Black to play.""");
    assertThat(match("4k3/8/8/8/8/8/8/4K3 w").draw(Seat.FIRST)).endsWith("f g h");
  }

  @Test
  void aMoveIsAppraisedOnceTheCapturesHavePlayedOut() {
    Position guarded = Position.parse("4k3/8/2p5/3p4/r7/8/8/3QK3 w");
    SearchBot bot = new SearchBot(100);

    assertThat(bot.appraise(guarded, Move.parse("d1a4"))).isGreaterThan(500);
    assertThat(bot.appraise(guarded, Move.parse("d1d5"))).isLessThan(-500);
  }

  @Test
  void aBudgetMayBeZeroButNoLess() {
    assertThat(new SearchBot(0).nodes()).isZero();
    assertThatIllegalArgumentException().isThrownBy(() -> new SearchBot(-1));
  }

  private static Match match(String fen) {
    Codec plain =
        new Codec() {
          @Override
          public String write(Object value) {
            return value.toString();
          }

          @Override
          public Object read(String text, Type type) {
            throw new UnsupportedOperationException("these tests load nothing");
          }
        };
    return Match.start(new ChessGame(), new ChessSetup(Position.parse(fen)), Rng.of(1), plain);
  }

  private static ChessState state(String fen) {
    return ChessState.of(Position.parse(fen));
  }

  private ChessState play(ChessState start, String moves) {
    ChessState state = start;
    for (String move : Splitter.on(' ').split(moves)) {
      state =
          chess
              .step(state, state.position().toMove().seat(), San.read(state.position(), move))
              .orThrow()
              .state();
    }
    return state;
  }
}
