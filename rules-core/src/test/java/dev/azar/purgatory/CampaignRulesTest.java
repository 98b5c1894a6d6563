package dev.azar.purgatory;

import static dev.azar.purgatory.Design.chapter;
import static dev.azar.purgatory.Design.withChapters;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.azar.chess.ChessEvent;
import dev.azar.chess.Color;
import dev.azar.chess.Ending;
import dev.azar.chess.Move;
import dev.azar.chess.Position;
import dev.azar.chess.Role;
import dev.azar.chess.Square;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CampaignRulesTest {
  private static final int SURE = 2;
  private static final int HOPELESS = 13;
  private static final String BACK_RANK = "6k1/5ppp/8/8/8/8/8/1R2K3 w - -";

  /** From c8 the rook draws Death to c7, and then steps beside it. */
  private static final String MATE_AND_LOSE = "Rb8# b8c8 c8d8";

  private static final String MATE_AND_WIN = "Rb8# b8b5 b5c5";

  private final Dice dice = new Dice(Design.PACK.dice(), Design.PACK.worth());

  @Test
  void aCaptureOffersTheDiceAndASuccessSendsThePieceHome() {
    Journey offered = Journey.start(Design.PACK).play("e4 d5 a3 dxe4");
    Identity pawn = new Identity(Role.PAWN, Square.E2);

    assertThat(offered.events())
        .endsWith(
            new CampaignEvent.Died(pawn, Square.E4),
            new CampaignEvent.DiceOffered(new Offer(pawn, 7)));
    assertThat(offered.attempt("a3a4"))
        .isEqualTo(
            Step.refused("purgatory.answer-the-offer", "The dice are on offer: roll or decline."));
    assertThat(fromStart(SURE).play("e4 d5 a3 dxe4 roll").board())
        .isEqualTo("rnbqkbnr/ppp1pppp/8/8/4p3/P7/1PPPPPPP/RNBQKBNR");
    assertThat(fromStart(HOPELESS).play("e4 d5 a3 dxe4 roll").view().dead()).containsExactly(pawn);
  }

  @Test
  void thereAreThreeRollsAChapterAndDecliningCostsNone() {
    Journey feast =
        Journey.start(withChapters(HOPELESS, chapter("4k3/8/8/8/8/8/rPPPPP2/7K b - -")));

    assertThat(feast.play("Rxb2 decline").view().rollsLeft()).isEqualTo(3);
    assertThat(feast.play("Rxb2 roll Kg1 Rxc2 roll Kh1 Rxd2").view().offer()).isPresent();
    assertThat(feast.play("Rxb2 roll Kg1 Rxc2 roll Kh1 Rxd2 roll Kg1 Rxe2").view().offer())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"PAWN, 21", "KNIGHT, 15", "BISHOP, 15", "ROOK, 10", "QUEEN, 6"})
  void twoDiceReachEachNeedAsOftenAsTheyShould(Role role, int waysOf36) {
    long successes =
        IntStream.range(0, 7_200)
            .filter(i -> dice.roll(new Identity(role, Square.A2), Rng.of(1).fork(i)).enough())
            .count();

    assertThat(successes).isCloseTo(200L * waysOf36, within(140L));
  }

  @Test
  void anIdentityFollowsItsPieceThroughPromotionAndCastling() {
    Journey promoted =
        Journey.start(withChapters(SURE, chapter("1r4k1/P7/8/8/8/8/8/4K3 w - -")))
            .play("a8=Q Rxa8 roll");
    Journey castled =
        Journey.start(withChapters(SURE, chapter("k4r2/8/8/8/8/8/5P2/4K2R w K -")))
            .play("O-O Rd8 Rd1 Rxd1+");

    assertThat(promoted.board()).isEqualTo("r5k1/P7/8/8/8/8/8/4K3");
    assertThat(castled.view().dead()).containsExactly(new Identity(Role.ROOK, Square.H1));
  }

  @Test
  void aPawnTakenEnPassantDiesWhereItStood() {
    assertThat(
            Journey.start(withChapters(SURE, chapter("4k3/8/8/8/3p4/8/4P3/4K3 w - -")))
                .play("e4 dxe3")
                .events())
        .contains(new CampaignEvent.Died(new Identity(Role.PAWN, Square.E2), Square.E4));
  }

  @Test
  void aReturnedRookCannotCastle() {
    Journey back =
        Journey.start(withChapters(SURE, chapter("k6r/8/8/8/8/8/8/4K2R w K -")))
            .play("Rh5 Rxh5 roll");

    assertThat(((Phase.Playing) back.state().phase()).position())
        .hasToString("k7/8/8/7r/8/8/8/4K2R w - - 0 2");
  }

  @ParameterizedTest
  @CsvSource({
    "the lower of two as near, 4k3/8/8/8/8/8/8/1n2K3 w, KNIGHT, b1, a1",
    "never giving check, 3k4/8/8/8/8/8/8/7K w, QUEEN, d1, c1",
    "never a pawn on the first rank, 4k3/8/8/8/8/8/nnn5/7K w, PAWN, b2, d2",
    "nowhere, 4k3/8/8/8/8/8/PPPPPPPP/7K w, PAWN, b2,"
  })
  void aPieceWhoseHomeWillNotDoGoesToTheNearestSquareThatWill(
      String rule, String fen, Role role, String home, String square) {
    assertThat(Dice.returnSquare(Position.parse(fen), new Identity(role, Square.parse(home))))
        .as(rule)
        .isEqualTo(Optional.ofNullable(square).map(Square::parse));
  }

  @Test
  void theDearestIsTheMostValuableAndThenTheLatestToDie() {
    Identity bishop = new Identity(Role.BISHOP, Square.C1);
    Identity knight = new Identity(Role.KNIGHT, Square.B1);

    assertThat(dice.dearest(ImmutableList.of(bishop, knight, new Identity(Role.PAWN, Square.A2))))
        .contains(knight);
    assertThat(dice.dearest(ImmutableList.of(knight, bishop))).contains(bishop);
  }

  @Test
  void aLostOrDrawnGameRepeatsItsChapterInFull() {
    Journey second =
        Journey.start(withChapters(SURE, chapter(BACK_RANK), Design.PACK.chapters().get(0)))
            .play(MATE_AND_WIN);

    for (String game : List.of("f3 e5 g4 Qh4#", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8")) {
      assertThat(second.play(game).events()).endsWith(new CampaignEvent.ChapterOpened(2, "One"));
      assertThat(second.play(game).board()).isEqualTo(second.board());
    }
  }

  @Test
  void aDefeatInALaterChapterRestartsTheFirstWithNoOfferIfNobodyDied() {
    Journey lost =
        Journey.start(withChapters(SURE, chapter(BACK_RANK), chapter(BACK_RANK)))
            .play(MATE_AND_WIN)
            .play(MATE_AND_LOSE);

    assertThat(lost.events())
        .endsWith(
            new CampaignEvent.Restarted(ImmutableList.of()),
            new CampaignEvent.ChapterOpened(1, BACK_RANK));
  }

  @Test
  void theDeadAreAbsentForOneGameOnly() {
    Journey restarted =
        Journey.start(withChapters(HOPELESS, chapter("r5k1/5ppp/8/8/8/8/N7/1R2K3 b - -")))
            .play("Rxa2 decline " + MATE_AND_LOSE + " roll");

    assertThat(restarted.board()).isEqualTo("r5k1/5ppp/8/8/8/8/8/1R2K3");
    assertThat(restarted.play("Ra2 " + MATE_AND_LOSE).board())
        .isEqualTo("r5k1/5ppp/8/8/8/8/N7/1R2K3");
  }

  @Test
  void anIdentityFromAnotherBoardTakesThePlaceOfTheLowestOfItsKind() {
    List<Identity> absent =
        List.of(
            new Identity(Role.KNIGHT, Square.F3),
            new Identity(Role.ROOK, Square.E1),
            new Identity(Role.ROOK, Square.A1));

    assertThat(Dice.without(Position.START, absent))
        .hasToString("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/2BQKBN1 w kq - 0 1");
  }

  @Test
  void aBishopNamedByItsRankIsNotTakenForTheBFile() {
    Journey start = Journey.start(withChapters(SURE, chapter("7k/8/8/5B2/8/8/8/KQ3B2 w - -")));

    assertThat(start.play("B1d3").board()).isEqualTo("7k/8/8/5B2/8/3B4/8/KQ6");
  }

  @Test
  void aMateAndALostDuelStateEveryEvent() {
    assertThat(Journey.start(withChapters(SURE, chapter(BACK_RANK))).play(MATE_AND_LOSE).events())
        .containsExactly(
            new CampaignEvent.InChess(
                new ChessEvent.Moved(Color.WHITE, Role.ROOK, Move.parse("b1b8"), Optional.empty())),
            new CampaignEvent.InChess(new ChessEvent.Ended(Ending.CHECKMATE)),
            new CampaignEvent.DuelOpened(Champion.parse("Rb8"), Square.E5),
            new CampaignEvent.InDuel(new ArenaEvent.DeathSpoke("start")),
            new CampaignEvent.InDuel(new ArenaEvent.PlayerMoved(Move.parse("b8c8"))),
            new CampaignEvent.InDuel(new ArenaEvent.DeathMoved(Square.E5, Square.C7, false)),
            new CampaignEvent.InDuel(new ArenaEvent.PlayerMoved(Move.parse("c8d8"))),
            new CampaignEvent.InDuel(new ArenaEvent.DeathMoved(Square.C7, Square.D8, false)),
            new CampaignEvent.InDuel(new ArenaEvent.Ended(Fate.CAUGHT, 2)),
            new CampaignEvent.InDuel(new ArenaEvent.DeathSpoke("defeat")),
            new CampaignEvent.Restarted(ImmutableList.of()),
            new CampaignEvent.ChapterOpened(1, BACK_RANK));
  }

  @Test
  void aCaptureThatMatesIsOfferedTheDiceBeforeTheGameIsJudged() {
    String fen = "r5k1/8/8/8/8/8/6PP/N6K b - -";
    Journey mated = Journey.start(withChapters(SURE, chapter(fen))).play("Rxa1#");
    CampaignEvent mate = new CampaignEvent.InChess(new ChessEvent.Ended(Ending.CHECKMATE));

    assertThat(mated.play("roll").board()).isEqualTo("6k1/8/8/8/8/8/6PP/rN5K");
    assertThat(mated.play("roll").events()).doesNotContain(mate);
    assertThat(mated.play("decline").events())
        .endsWith(new CampaignEvent.DiceDeclined(), mate, new CampaignEvent.ChapterOpened(1, fen));
  }

  @Test
  void theRescueIsOfferedEvenToAPlayerWithNoRollsLeft() {
    PurgatoryPack sure = withChapters(SURE, chapter("r5k1/5ppp/8/8/8/8/N7/1R2K3 b - -"));
    DiceSettings none = new DiceSettings.Builder().from(sure.dice()).rollsPerChapter(0).build();
    Journey lost =
        Journey.start(new PurgatoryPack.Builder().from(sure).dice(none).build())
            .play("Rxa2 " + MATE_AND_LOSE);

    assertThat(lost.play("roll").events())
        .containsSequence(
            new CampaignEvent.Rescued(new Identity(Role.KNIGHT, Square.A2)),
            new CampaignEvent.Restarted(ImmutableList.of()));
  }

  @Test
  void aRescueSavesOnlyTheDearestOfTheDead() {
    Journey rescued =
        Journey.start(withChapters(SURE, chapter("r5k1/5ppp/8/8/8/N7/P7/1R2K3 b - -")))
            .play("Rxa3 decline Kd1 Rxa2 decline " + MATE_AND_LOSE + " roll");

    assertThat(rescued.board()).isEqualTo("r5k1/5ppp/8/8/8/N7/8/1R2K3");
  }

  @Test
  void aDeadPieceStaysOnTheFirstBoardIfBlacksKingWouldBeLeftToTake() {
    Position shielded = Position.parse("4k3/8/8/8/8/8/4N3/K3R3 w - -");

    assertThat(Dice.without(shielded, List.of(new Identity(Role.KNIGHT, Square.E2))))
        .isEqualTo(shielded);
  }

  @Test
  void aFirstBoardLeftWithTooLittleToMateIsADrawAndRepeatsInFull() {
    Journey restarted =
        Journey.start(
                withChapters(
                    SURE,
                    chapter("6k1/8/6K1/8/8/8/8/1R6 w - -"),
                    chapter("r5k1/5ppp/8/8/8/8/R7/1R2K3 b - -")))
            .play(MATE_AND_WIN + " Rxa2 decline " + MATE_AND_LOSE + " decline");

    assertThat(restarted.events())
        .contains(new CampaignEvent.InChess(new ChessEvent.Ended(Ending.INSUFFICIENT_MATERIAL)));
    assertThat(restarted.board()).isEqualTo("6k1/8/6K1/8/8/8/8/1R6");
  }

  @Test
  void aSetupsPositionReplacesOnlyTheFirstChapters() {
    Chapter standard = Design.PACK.chapters().get(0);
    CampaignGame game = new CampaignGame(withChapters(SURE, standard, standard));
    CampaignSetup setup = new CampaignSetup(Optional.of(Position.parse(BACK_RANK)));
    Journey first = new Journey(game, game.start(setup, Rng.of(1)), ImmutableList.of());

    assertThat(first.board()).isEqualTo("6k1/5ppp/8/8/8/8/8/1R2K3");
    assertThat(first.play(MATE_AND_WIN).view().chapter()).isEqualTo(standard);
  }

  @Test
  void eachPhaseListsItsOwnActionsForTheSeatToAct() {
    Journey chess = Journey.start(withChapters(SURE, chapter("k7/8/8/8/8/8/r6P/7K w - -")));
    Journey pawn = Journey.start(withChapters(SURE, chapter("3bkb2/3ppp2/2K1P3/8/8/8/8/8 w - -")));

    assertThat(chess.game().seats(CampaignSetup.STANDARD)).isEqualTo(2);
    assertThat(legal(chess, Seat.FIRST)).containsOnly("h1g1", "h2h3", "h2h4");
    assertThat(legal(chess, Seat.SECOND)).isEmpty();
    assertThat(legal(chess.play("Kg1 Rxh2"), Seat.FIRST)).containsExactly("roll", "decline");
    assertThat(legal(chess.play("Kg1 Rxh2"), Seat.SECOND)).isEmpty();
    assertThat(legal(pawn.play("exd7#"), Seat.FIRST))
        .containsExactly("d7d8q", "d7d8r", "d7d8b", "d7d8n");
  }

  @Test
  void aMatingPawnThatDeathBlocksMustPass() {
    // Death starts on e5, in front of the pawn.
    Journey mated =
        Journey.start(withChapters(SURE, chapter("8/8/R7/4pk2/7R/5P2/4P3/K5R1 w - -"))).play("e4#");

    assertThat(legal(mated, Seat.FIRST)).containsExactly("pass");
    assertThat(mated.play("pass").events())
        .contains(new CampaignEvent.InDuel(new ArenaEvent.PlayerPassed()));
  }

  @ParameterizedTest
  @CsvSource({
    "Ra1 Kh8, roll, purgatory.no-offer",
    "Ra1 Kh8, pass, purgatory.must-move",
    "Ra1 Kh8, a1b2, chess.illegal-move",
    "Rb8#, decline, purgatory.no-offer",
    "Rb8#, pass, purgatory.must-move",
    "Rb8#, b8c7, purgatory.out-of-reach"
  })
  void aBadActionIsRefusedWithItsCode(String before, String action, String code) {
    assertThat(Journey.start(withChapters(SURE, chapter(BACK_RANK))).play(before).attempt(action))
        .hasFieldOrPropertyWithValue("code", code);
  }

  @Test
  void blackMayNotAnswerWhitesOffer() {
    Journey offered = Journey.start(Design.PACK).play("e4 d5 a3 dxe4");

    assertThat(offered.game().rules().step(offered.state(), Seat.SECOND, new CampaignAction.Roll()))
        .hasFieldOrPropertyWithValue("code", "match.not-your-turn");
  }

  @Test
  void onlyDiceDeathsLuckAndANewGameTellMoreThanTheView() {
    Journey all =
        Journey.start(withChapters(HOPELESS, chapter("r5k1/5ppp/8/8/8/8/N7/1R2K3 b - -")))
            .play("Rxa2 roll " + MATE_AND_LOSE + " decline");

    assertThat(all.events())
        .filteredOn(all.game()::discloses)
        .map(
            event -> event instanceof CampaignEvent.InDuel inDuel ? (Object) inDuel.event() : event)
        .hasExactlyElementsOfTypes(
            CampaignEvent.DiceRolled.class,
            ArenaEvent.DeathMoved.class,
            ArenaEvent.DeathMoved.class,
            CampaignEvent.ChapterOpened.class);
  }

  private static List<String> legal(Journey journey, Seat seat) {
    return Lists.transform(journey.game().rules().legal(journey.state(), seat), Object::toString);
  }

  private static Journey fromStart(int needs) {
    return Journey.start(withChapters(needs, Design.PACK.chapters().get(0)));
  }
}
