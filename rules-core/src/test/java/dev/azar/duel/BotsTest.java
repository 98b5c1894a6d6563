package dev.azar.duel;

import static dev.azar.duel.SmallPack.DRYAD;
import static dev.azar.duel.SmallPack.GOD;
import static dev.azar.duel.SmallPack.GOLEM;
import static dev.azar.duel.SmallPack.HEAD;
import static dev.azar.duel.SmallPack.HEAL;
import static dev.azar.duel.SmallPack.JAR;
import static dev.azar.duel.SmallPack.MIRROR;
import static dev.azar.duel.SmallPack.PACK;
import static dev.azar.duel.SmallPack.PLAIN;
import static dev.azar.duel.SmallPack.RIDER;
import static dev.azar.duel.SmallPack.SQUIRE;
import static dev.azar.duel.SmallPack.STORM;
import static dev.azar.duel.SmallPack.TAUNT;
import static dev.azar.duel.SmallPack.WHELP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.kernel.Bot;
import dev.azar.kernel.Playout;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BotsTest {
  private final DuelGame game = new DuelGame(PACK);
  private final Decks decks = new Decks(PACK.catalog());

  @Test
  void greedyMakesItsBestFusionAndPicksTheStarThatWins() {
    assertThat(new Position().hand(GOLEM, SQUIRE, WHELP).playOf("greedy"))
        .isEqualTo("pick 2, pick 3, pick 1, place 1");
    assertThat(new Position().theirMonsters("Whelp").hand(DRYAD).playOf("greedy"))
        .isEqualTo("pick 1, place 1 star2 down");
  }

  @Test
  void greedyAnswersAMonsterThatItCannotBeatAndNeverAttacksIt() {
    assertThat(new Position().theirMonsters("Titan").hand(RIDER, JAR, STORM).playOf("greedy"))
        .isEqualTo("pick 3, cast");
    assertThat(new Position().monsters("Rider").theirMonsters("Titan").actsOf("greedy"))
        .isEqualTo("switch 1, end");
  }

  @Test
  void tecHoldsBackTheLastBlowUntilItsOwnDeckIsAboutToEnd() {
    assertThat(new Position().life(8000, 1000).monsters("Titan").actsOf("tec")).isEqualTo("end");
    assertThat(new Position().life(8000, 1000).monsters("Titan").cards(6).actsOf("tec"))
        .isEqualTo("attack 1");
  }

  @Test
  void searchFindsAWinThatGreedyMisses() {
    // Turned to attack position, the Golem's 500 ATK leaves a margin of 1500.
    Position position =
        new Position().life(100, 1500).monsters("Rider").theirMonsters("Golem:d").hand(TAUNT);

    assertThat(position.playOf("greedy")).doesNotContain("cast");
    assertThat(position.playOf("search")).isEqualTo("pick 1, cast");
  }

  @Test
  void aDuelistLandsCardsThatSomeoneElsePicked() {
    Position position = new Position().monsters("Titan").hand(HEAD, GOD).play("pick 1");
    DuelRules rules = position.game().rules();

    assertThat(
            game.bots()
                .get("greedy")
                .choose(
                    position.view(Seat.FIRST), rules.legal(position.duel(), Seat.FIRST), Rng.of(1)))
        .isEqualTo(new DuelAction.Place(1, 0, false));
  }

  @Property(seed = "1", tries = 60)
  void wholePlaysAndSmallStepsReachTheSameEnd(@ForAll long seed) {
    Rng rng = Rng.of(seed);
    Bot<DuelView, DuelAction> bot =
        game.bots()
            .get(
                rng.draws()
                    .pick(
                        List.of(
                            "greedy", "greedy", "tec", "tec", "rival", "search", "expert",
                            "expert")));
    Duel start =
        game.start(
            DuelSetup.against(rng.fork(0).draws().between(PLAIN, MIRROR), decks.starter(rng)), rng);

    Duel whole = Duelist.playOut(game.rules(), start, (Duelist) bot, game.rival());

    assertThat(whole.finish()).isPresent();
    assertThat(
            Playout.run(
                game.rules(), start, rng, List.of(bot, game.rival()), 10_000, Playout.unwatched()))
        .isEqualTo(whole);
  }

  @Test
  void aDuelistCastsMagicThatSomeoneElsePicked() {
    Position position = new Position().hand(GOD, HEAL).play("pick 2");

    assertThat(
            new GreedyDuelBot(PACK.catalog())
                .choose(
                    position.view(Seat.FIRST),
                    game.rules().legal(position.duel(), Seat.FIRST),
                    Rng.of(1)))
        .isEqualTo(new DuelAction.Cast(0));
  }

  @Test
  void theRivalProgramTakesOnlyARivalsSeat() {
    List<Integer> deck = decks.starter(Rng.of(1));

    assertThat(game.defaultBot(DuelSetup.against(PLAIN, deck), Seat.SECOND)).isEqualTo("rival");
    assertThat(game.defaultBot(DuelSetup.against(PLAIN, deck), Seat.FIRST)).isEqualTo("greedy");
    assertThat(game.defaultBot(DuelSetup.between(deck, deck), Seat.SECOND)).isEqualTo("greedy");
  }
}
