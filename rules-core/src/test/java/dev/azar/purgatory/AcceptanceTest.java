package dev.azar.purgatory;

import static dev.azar.purgatory.Design.arena;
import static dev.azar.purgatory.Design.chapter;
import static dev.azar.purgatory.Design.go;
import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.chess.Role;
import dev.azar.chess.Square;
import dev.azar.chess.SquareSet;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The seven acceptance criteria of the design. */
class AcceptanceTest {
  private static final String SCHOLARS_MATE = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#";

  private final ArenaRules rules = new ArenaRules(Design.PACK);

  @Test
  void mateOpensTheDuelInsteadOfWinning() {
    Journey mated = Journey.start(Design.PACK).play(SCHOLARS_MATE);

    assertThat(mated.state().phase()).isInstanceOf(Phase.Duelling.class);
    assertThat(mated.game().rules().turn(mated.state())).isEqualTo(Turn.of(Seat.FIRST));
    assertThat(mated.events()).doesNotContain(new CampaignEvent.CampaignWon());
  }

  @Test
  void onlyTheMatingPieceAndDeathRemain() {
    Journey mated = Journey.start(Design.PACK).play(SCHOLARS_MATE);

    assertThat(mated.game().draw(mated.view()))
        .contains(
            """
            8  . . . . . . . .
            7  . . . . . Q . .
            6  . . . . . . . .
            5  . . . . X . . .
            4  . . . . . . . .
            3  . . . . . . . .
            2  . . . . . . . .
            1  . . . . . . . .
            """);
  }

  @Test
  void theCollapseStartsOnTurnThreeGrowsOnTurnEightAndBlocksBothPieces() {
    assertThat(
            IntStream.rangeClosed(1, 9)
                .map(
                    turn ->
                        rules
                            .step(arena("Ra1", "h8", "", turn), Seat.FIRST, go("a1b1"))
                            .orThrow()
                            .state()
                            .view()
                            .voids()
                            .size()))
        .containsExactly(0, 0, 1, 1, 1, 1, 1, 2, 2);
    assertThat(arena("Ra1", "e5", "a3 c1", 1).view().reach()).containsExactly(Square.B1, Square.A2);
    assertThat(after(arena("Ra1", "h8", "g8 g7 h7", 1), "a1b1").death()).isEqualTo(Square.H8);
  }

  @Test
  void deathPursuesAndThePlayerLosesByCaptureOrByFalling() {
    Arena lastSquare =
        arena("Ra1", "h8", SquareSet.ALL.without(SquareSet.parse("a1 h8")).toString(), 3);

    assertThat(after(arena("Ra1", "e5", "", 1), "a1b1").death()).isEqualTo(Square.C3);
    assertThat(after(arena("Ra1", "e5", "", 1), "a1a5").fate()).isEqualTo(Fate.OPEN);
    assertThat(after(arena("Rc1", "e5", "", 1), "c1c3").fate()).isEqualTo(Fate.CAUGHT);
    assertThat(
            rules
                .step(lastSquare, Seat.FIRST, new ArenaAction.Pass())
                .orThrow()
                .state()
                .view()
                .fate())
        .isEqualTo(Fate.FELL);
  }

  @Test
  void takingDeathWinsTheCampaign() {
    // From a7 the queen draws Death to c7, on its own rank.
    Journey won = Journey.start(Design.PACK).play(SCHOLARS_MATE).play("f7a7 a7c7");

    assertThat(won.events()).endsWith(new CampaignEvent.CampaignWon());
    assertThat(won.game().rules().turn(won.state()))
        .isEqualTo(new Turn.Over(Outcome.win(Seat.FIRST, "won")));
  }

  @Test
  void losingOffersOneRescueAndThenRestartsAtChapterOne() {
    Chapter first = chapter("r5k1/5ppp/8/8/8/8/N7/1R2K3 b - -");
    Journey caught =
        Journey.start(Design.withChapters(2, first)).play("Rxa2 decline Rb8# b8c8 c8d8");

    assertThat(caught.view().offer()).contains(new Offer(new Identity(Role.KNIGHT, Square.A2), 2));
    assertThat(caught.play("roll").board()).isEqualTo("r5k1/5ppp/8/8/8/8/N7/1R2K3");
    assertThat(caught.play("decline").board()).isEqualTo("r5k1/5ppp/8/8/8/8/8/1R2K3");
    assertThat(caught.play("decline").view().offer()).isEmpty();
    assertThat(caught.play("decline").state().chapter()).isEqualTo(1);
  }

  @Test
  void theCollapseCurveDeathsStepAndTheTransitionsFollowThePack() {
    PurgatoryPack pack =
        new PurgatoryPack.Builder()
            .from(Design.withDeath(1, 0))
            .collapse(List.of(new CollapseStage(1, 3)))
            .build();

    Step.Accepted<Arena, ArenaEvent> step =
        new ArenaRules(pack).step(arena("Ra1", "h8", "", 1), Seat.FIRST, go("a1a2")).orThrow();

    assertThat(step.events().stream().map(event -> event.getClass().getSimpleName()))
        .containsExactly("PlayerMoved", "Collapsed", "Collapsed", "Collapsed", "DeathMoved");
    assertThat(step.state().view().death().squaredDistanceTo(Square.H8)).isBetween(1, 2);
    assertThat(step.state().view().turn()).isEqualTo(2);
  }

  private ArenaView after(Arena arena, String move) {
    return rules.step(arena, Seat.FIRST, go(move)).orThrow().state().view();
  }
}
