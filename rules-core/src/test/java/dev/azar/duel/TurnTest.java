package dev.azar.duel;

import static dev.azar.duel.SmallPack.GOLEM;
import static dev.azar.duel.SmallPack.HEAD;
import static dev.azar.duel.SmallPack.MIRROR;
import static dev.azar.duel.SmallPack.PACK;
import static dev.azar.duel.SmallPack.PEAKS;
import static dev.azar.duel.SmallPack.PLAIN;
import static dev.azar.duel.SmallPack.RIDER;
import static dev.azar.duel.SmallPack.SEER;
import static dev.azar.duel.SmallPack.SQUIRE;
import static dev.azar.duel.SmallPack.TAIL;
import static dev.azar.duel.SmallPack.WHELP;
import static dev.azar.duel.SmallPack.rival;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.azar.kernel.Generated;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class TurnTest {
  private final DuelGame game = new DuelGame(PACK);
  private final DuelRules rules = game.rules();
  private final Decks decks = new Decks(PACK.catalog());

  @Test
  void aSideDrawsUpToFiveAndItsMonstersAreRested() {
    Position after =
        new Position().theirMonsters("Whelp:s").theirCards(2, 1, 2, 3, 4, 5, 6).play("end");

    assertThat(after.events)
        .containsExactly(
            new DuelEvent.TurnBegan(Seat.SECOND, 4),
            new DuelEvent.Drew(Seat.SECOND, 3, Cards.parse("3 4 5")));
    assertThat(after.summary()).isEqualTo("8000 vs Whelp 8000");
  }

  @Test
  void switchingKeepsTheFacing() {
    assertThat(new Position().monsters("Whelp:f").play("switch 1").summary())
        .isEqualTo("Whelp:df 8000 vs 8000");
  }

  @Test
  void aSideThatCannotFillItsHandLoses() {
    assertThat(new Position().theirCards(3, 1, 2, 3, 4, 5).play("end").duel().finish()).isEmpty();
    // 50 - 40, with 4 for no fusion and 6 for full life.
    assertThat(rules.victory(new Position().theirCards(3, 1, 2, 3, 4).play("end").duel()))
        .contains(
            new Victory(
                Seat.FIRST, Ending.DECK_OUT, 20, PACK.ranks().get(0), OptionalInt.of(RIDER)));
  }

  @Test
  void everyPieceInTheHandWinsButNotInTheWindow() {
    Terms seer = new Terms(OptionalInt.of(SEER), OptionalInt.empty());

    assertThat(
            new Position()
                .terms(seer)
                .theirCards(1, HEAD, 1, 1, 1, 1, TAIL)
                .play("end")
                .duel()
                .finish())
        .isEmpty();
    // A rival's win drops nothing.
    assertThat(rules.victory(new Position().theirCards(1, HEAD, 1, 1, 1, TAIL).play("end").duel()))
        .contains(
            new Victory(Seat.SECOND, Ending.EXODIA, 100, PACK.ranks().get(2), OptionalInt.empty()));
  }

  @Test
  void theRankChoosesTheDropTable() {
    Position whole = new Position().monsters("God").play("attack 1");
    Position hurt = new Position().life(7999, 8000).monsters("God").play("attack 1");

    assertThat(whole.events)
        .endsWith(new DuelEvent.Rewarded(Seat.FIRST, 62, "POW", 5, OptionalInt.of(SQUIRE)));
    assertThat(hurt.events)
        .endsWith(new DuelEvent.Rewarded(Seat.FIRST, 56, "MID", 1, OptionalInt.of(WHELP)));
    assertThat(whole.refusal("end")).isEqualTo("match.over");
  }

  @Test
  void theDuelsFirstTurnIsNotCountedAndTheFirstFiveCardsAre() {
    Duel start = rules.start(DuelSetup.against(PLAIN, decks.starter(Rng.of(1))), Rng.of(1));
    Duel fourth = new Position().turn(4).duel();

    assertThat(VictoryScore.count(PACK.catalog(), start, Seat.FIRST, Counter.TURNS)).isZero();
    assertThat(VictoryScore.count(PACK.catalog(), start, Seat.SECOND, Counter.TURNS)).isZero();
    assertThat(VictoryScore.count(PACK.catalog(), start, Seat.FIRST, Counter.CARDS_DRAWN))
        .isEqualTo(5);
    assertThat(VictoryScore.count(PACK.catalog(), fourth, Seat.FIRST, Counter.TURNS)).isOne();
    assertThat(VictoryScore.count(PACK.catalog(), fourth, Seat.SECOND, Counter.TURNS)).isEqualTo(2);
  }

  @Test
  void aLockedTerrainReturnsAsTheRivalsTurnStarts() {
    Position position =
        new Position().terms(new Terms(OptionalInt.of(PLAIN), OptionalInt.of(0))).cast(PEAKS);

    assertThat(position.duel().terrain()).isOne();
    assertThat(position.play("end").duel().terrain()).isZero();
  }

  @Test
  void aCardFromTheWindowTradesPlacesWithTheLeftmostUnplayedHandCard() {
    Position position =
        Position.of(rival(SEER, 1, 0, 0))
            .hand(SQUIRE, 12, 13, 14, 15, 16, WHELP, GOLEM, 17)
            .cards(9);

    assertThat(position.refusal("pick 9")).isEqualTo("duel.no-such-card");
    Side after = position.play("pick 1", "pick 7", "pick 8", "place 1").duel().second();
    assertThat(after.hand()).hasToString("14 15");
    assertThat(after.deck()).hasToString("16 12 13 17");
    assertThat(position.summary()).isEqualTo("Titan 8000 vs 8000");
  }

  @Test
  void aChainFromAWindowStillHasAtMostFiveCards() {
    assertThat(
            Position.of(rival(SEER, 1, 0, 0))
                .hand()
                .play("pick 8", "pick 7", "pick 6", "pick 5", "pick 4")
                .refusal("pick 3"))
        .isEqualTo("duel.chain-full");
  }

  @Property(seed = "1", tries = 100)
  void drawnDecksKeepTheCapsAndTheMirrorCopiesThePlayer(@ForAll long seed) {
    List<Integer> starter = decks.starter(Rng.of(seed));
    Deal plain = decks.deal(starter, new Opponent.Computer(PLAIN), Rng.of(seed));
    List<Integer> drawn = plain.rival().toList();

    assertThat(starter)
        .hasSize(40)
        .allMatch(
            card -> Collections.frequency(starter, card) <= (card == HEAD || card == TAIL ? 1 : 3));
    assertThat(drawn).hasSize(40).allMatch(card -> Collections.frequency(drawn, card) <= 3);
    assertThat(plain.player().toList())
        .containsExactlyInAnyOrderElementsOf(starter)
        .isNotEqualTo(starter);
    assertThat(decks.deal(starter, new Opponent.Computer(MIRROR), Rng.of(seed)).rival().toList())
        .containsExactlyInAnyOrderElementsOf(starter);
  }

  @Test
  void theFaultsOfAHugeDeckAreFewAndNotRepeated() {
    Decks decks = new Decks(SmallPack.PACK.catalog());

    assertThat(decks.faults(Collections.nCopies(40, -5)))
        .containsExactly("there is no card number -5.");
    assertThat(decks.faults(IntStream.range(5_000, 9_000).boxed().toList())).hasSize(20);
  }

  @Test
  void anOptionThatAnActionDoesNotTakeIsNeverIgnored() {
    Position position = new Position();
    DuelView view = position.view(Seat.FIRST);

    assertThat(
            List.of(
                "cast down", "set 1 up down", "set 1 star2", "attack 1 up", "place 1 star1 star2"))
        .allSatisfy(text -> assertThat(position.game().read(text, view)).isEmpty());
    assertThat(position.game().read("place 1 up star1", view))
        .contains(new DuelAction.Place(0, 0, false));
    assertThat(position.game().read("set 2 down", view)).contains(new DuelAction.SetCard(1, true));
  }

  @Test
  void aBadDeckIsRefusedWithEveryFault() {
    List<Integer> deck = List.of(SQUIRE, SQUIRE, SQUIRE, SQUIRE, HEAD, HEAD, 99);

    assertThat(decks.faults(deck))
        .containsExactly(
            "the deck has 7 cards, not 40. Add 33.",
            "the deck has 4 of Squire, but may hold only 3. Take out 1.",
            "the deck has 2 of Head, but may hold only 1. Take out 1.",
            "there is no card number 99.");
    assertThatThrownBy(() -> rules.start(DuelSetup.against(PLAIN, deck), Rng.of(1)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("7 cards");
  }

  /** Most lists outlast their duel, so that endings are told too. */
  @Provide
  Arbitrary<List<Integer>> duels() {
    return Generated.picks(2000);
  }

  @Property(seed = "1", tries = 60)
  void everyActionIsReadBackFromItsIdAndCanBeTold(
      @ForAll("duels") List<Integer> picks, @ForAll long seed) {
    Rng rng = Rng.of(seed);
    Duel duel =
        rules.start(DuelSetup.between(decks.starter(rng.fork(0)), decks.starter(rng.fork(1))), rng);
    for (int i = 0; i < picks.size() && duel.finish().isEmpty(); i++) {
      DuelView view = rules.view(duel, duel.mover());
      DuelAction action = Generated.pick(rules.legal(duel, duel.mover()), picks.get(i));
      assertThat(game.read(game.write(action), view)).contains(action);
      assertThat(game.explain(action, view) + game.draw(view)).contains("Hand:");
      Step.Accepted<Duel, DuelEvent> step = rules.step(duel, duel.mover(), action).orThrow();
      assertThat(step.events())
          .allMatch(event -> game.tell(rules.shown(event, Seat.FIRST).orElseThrow()).endsWith("."));
      duel = step.state();
    }
  }

  @Test
  void eachCounterOfTheScoreReadsItsOwnDeeds() {
    Field field = new Field(950, 0, Row.empty(5), Row.empty(5), new Deeds(1, 2, 3, 4, 5, 6, 7));
    Side side = new Side(Cards.of(Collections.nCopies(32, SQUIRE)), 4, field);
    Duel duel =
        new Duel(
            new Position().duel().terms(),
            side,
            side,
            19,
            Phase.FIELD,
            Picks.NONE,
            0,
            Optional.empty(),
            Rng.of(1));

    assertThat(Counter.values())
        .extracting(counter -> VictoryScore.count(PACK.catalog(), duel, Seat.FIRST, counter))
        .containsExactly(9, 1, 2, 3, 4, 5, 6, 7, 12, 950);
  }

  @Test
  void onlyAPersonsWinIsRewardedAndOnlyARivalDropsACard() {
    Terms people = new Terms(OptionalInt.empty(), OptionalInt.empty());

    assertThat(new Position().terms(people).monsters("God").play("attack 1").events)
        .endsWith(new DuelEvent.Rewarded(Seat.FIRST, 62, "POW", 5, OptionalInt.empty()));
    assertThat(new Position().terms(people).theirMonsters("God").turn(4).play("attack 1").events)
        .endsWith(new DuelEvent.Rewarded(Seat.SECOND, 62, "POW", 5, OptionalInt.empty()));
    assertThat(new Position().theirMonsters("God").turn(4).play("attack 1").events)
        .endsWith(new DuelEvent.Ended(Seat.SECOND, Ending.LIFE));
  }

  @Test
  void aFinishedDuelNamesItsWinnerAndItsEnding() {
    assertThat(rules.turn(new Position().theirCards(3, 1, 2, 3, 4).play("end").duel()))
        .isEqualTo(new Turn.Over(Outcome.win(Seat.FIRST, "deck-out")));
  }

  @Test
  void aLockedTerrainStaysChangedThroughThePlayersTurn() {
    Position position =
        new Position()
            .terms(new Terms(OptionalInt.of(PLAIN), OptionalInt.of(0)))
            .terrain(1)
            .turn(4);

    assertThat(position.play("end").duel().terrain()).isOne();
  }

  @Test
  void theFirstCardOfTheWindowTradesPlacesToo() {
    Side after =
        Position.of(rival(SEER, 1, 0, 0))
            .hand(12, 13, 14, 15, 16, WHELP, 17)
            .cards(7)
            .play("pick 6", "place 1")
            .duel()
            .second();

    assertThat(after.hand()).hasToString("13 14 15 16");
    assertThat(after.deck()).hasToString("12 17");
  }

  @Test
  void aPackWithNoPiecesHasNoWinByThem() {
    List<Card> cards =
        PACK.cards().stream()
            .map(
                card ->
                    card.id() == HEAD || card.id() == TAIL
                        ? SmallPack.monster(
                            card.id(), card.name(), "Plant", 100, 100, "Mars", "Mars")
                        : card)
            .toList();
    Duel before = new Position().theirCards(1, HEAD, 1, 1, 1, TAIL).duel();

    assertThat(
            new DuelRules(SmallPack.builder().cards(cards).build())
                .step(before, Seat.FIRST, new DuelAction.End())
                .orThrow()
                .state()
                .finish())
        .isEmpty();
  }

  @Test
  void aStateWithNoTurnOrWithMoreInHandThanItHasCannotBeBuilt() {
    assertThatThrownBy(() -> new Position().turn(0)).hasMessageContaining("1 or more");
    assertThatThrownBy(() -> new Position().theirCards(2, SQUIRE))
        .hasMessageContaining("not among the cards");
  }
}
