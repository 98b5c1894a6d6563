package dev.azar.purgatory;

import static dev.azar.purgatory.Design.arena;
import static dev.azar.purgatory.Design.chapter;
import static dev.azar.purgatory.Design.fogged;
import static dev.azar.purgatory.Design.go;
import static dev.azar.purgatory.Design.withChapters;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.azar.chess.Move;
import dev.azar.chess.Square;
import dev.azar.kernel.Seat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TextTest {
  private static final String KNIGHT_TO_LOSE = "r5k1/5ppp/8/8/8/8/N7/1R2K3 b - -";

  private final ArenaGame duel = new ArenaGame(Design.PACK);

  @Test
  void theArenaShowsThePieceDeathTheVoidsAndAtFirstTheGreeting() {
    assertThat(duel.draw(arena("Nb1", "e5", "c1 a8", 1).view()))
        .isEqualTo(
            """
            8    . . . . . . .
            7  . . . . . . . .
            6  . . . . . . . .
            5  . . . . X . . .
            4  . . . . . . . .
            3  . . . . . . . .
            2  . . . . . . . .
            1  . N   . . . . .
               a b c d e f g h
            Turn 1. X is Death; a blank square is a void.
            Death: "start\"""");
    assertThat(duel.draw(arena("Nb1", "e5", "", 2).view())).endsWith("is a void.");
  }

  @Test
  void whoeverTookTheOtherIsLeftStanding() {
    Arena beside = arena("Rd5", "e5", "", 1);

    assertThat(drawnAfter(beside, "d5e5")).contains("5  . . . . R . . .").doesNotContain("start");
    assertThat(drawnAfter(beside, "d5c5")).contains("5  . . X . . . . .");
  }

  @Test
  void eachEventOfTheDuelIsASentence() {
    assertThat(
            Stream.of(
                    new ArenaEvent.PlayerMoved(Move.parse("a7a8n")),
                    new ArenaEvent.PlayerPassed(),
                    new ArenaEvent.Collapsed(Square.C3),
                    new ArenaEvent.DeathMoved(Square.E5, Square.E5, true),
                    new ArenaEvent.Ended(Fate.FELL, 3))
                .map(duel::tell))
        .containsExactly(
            "Your piece goes from a7 to a8 and becomes a knight.",
            "You have no move, and pass.",
            "c3 collapses.",
            "Death, wary, stays on e5.",
            "You have fallen into the void.");
  }

  @Test
  void aLostCampaignIsToldFromTheCaptureToTheRestart() {
    assertThat(told(2, "Rxa2 decline Rb8# b8c8 c8d8 decline"))
        .containsExactly(
            "Black's rook goes from a8 to a2, taking a knight.",
            "Your knight from a2 dies on a2.",
            "The dice are offered for your knight from a2.",
            "You leave the dice.",
            "White's rook goes from b1 to b8.",
            "Checkmate.",
            "The board empties. Your rook stands on b8, and Death on e5.",
            "Death: \"start\"",
            "Your piece goes from b8 to c8.",
            "Death steps to c7.",
            "Your piece goes from c8 to d8.",
            "Death steps to d8.",
            "Death has caught you.",
            "Death: \"defeat\"",
            "The dice are offered for your knight from a2.",
            "You leave the dice.",
            "Back to the first board, without your knight from a2.",
            "Chapter 1 begins: " + KNIGHT_TO_LOSE + ".");
  }

  @Test
  void theDiceARescueAndAVictoryAreTold() {
    assertThat(told(13, "Rxa2 roll"))
        .last()
        .asString()
        .matches("The dice show [1-6] \\+ [1-6]: not enough\\.");
    assertThat(told(2, "Rxa2 roll"))
        .anyMatch(line -> line.endsWith(": enough."))
        .endsWith("Your knight returns to a1.");
    assertThat(told(2, "Rxa2 decline Rb8# b8c8 c8d8 roll"))
        .containsSequence("Your knight from a2 is rescued.", "Back to the first board.");
    assertThat(told(2, "Rxa2 decline Rb8# b8b5 b5c5"))
        .endsWith("You have taken Death.", "Death: \"victory\"", "The campaign is won.");
  }

  @Test
  void theCampaignShowsTheChapterTheRollsTheDeadAndAnyOffer() {
    Journey start = Journey.start(Design.PACK);

    assertThat(start.game().draw(start.view()))
        .startsWith("Chapter 1: One\n8  r n b q k b n r\n")
        .endsWith("Move 1, White to play.\nRolls left: 3.");
    assertThat(start.game().draw(start.play("e4 d5 a3 dxe4").view()))
        .endsWith(
            "Rolls left: 3. Dead: pawn from e2.\nYour pawn from e2 needs 7: roll or decline.");
  }

  @Test
  void fogCoversWhatWhiteCannotSee() {
    Journey fog = Journey.start(fogged("r3k3/8/8/8/8/5n2/6P1/7K w - -"));

    assertThat(fog.game().draw(fog.view()))
        .contains(
            """
            8  ~ ~ ~ ~ ~ ~ ~ ~
            7  ~ ~ ~ ~ ~ ~ ~ ~
            6  ~ ~ ~ ~ ~ ~ ~ ~
            5  ~ ~ ~ ~ ~ ~ ~ ~
            4  ~ ~ ~ ~ ~ ~ . ~
            3  ~ ~ ~ ~ ~ n . .
            2  ~ ~ ~ ~ ~ ~ P .
            1  ~ ~ ~ ~ ~ ~ . K
               a b c d e f g h
            White to play. ~ is fog.
            """);
  }

  private String drawnAfter(Arena arena, String move) {
    return duel.draw(duel.rules().step(arena, Seat.FIRST, go(move)).orThrow().state().view());
  }

  private static List<String> told(int needs, String actions) {
    Journey journey = Journey.start(withChapters(needs, chapter(KNIGHT_TO_LOSE))).play(actions);
    return Lists.transform(journey.events(), journey.game()::tell);
  }
}
