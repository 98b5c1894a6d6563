package dev.azar.duel;

import static dev.azar.duel.SmallPack.DRYAD;
import static dev.azar.duel.SmallPack.GOD;
import static dev.azar.duel.SmallPack.GOLEM;
import static dev.azar.duel.SmallPack.HEAD;
import static dev.azar.duel.SmallPack.LIGHT;
import static dev.azar.duel.SmallPack.MIRROR;
import static dev.azar.duel.SmallPack.PACK;
import static dev.azar.duel.SmallPack.PLAIN;
import static dev.azar.duel.SmallPack.RIDER;
import static dev.azar.duel.SmallPack.RUIN;
import static dev.azar.duel.SmallPack.TAIL;
import static dev.azar.duel.SmallPack.TITAN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.kernel.Bot;
import dev.azar.kernel.Playout;
import dev.azar.kernel.Rng;
import dev.azar.kernel.SearchingBot;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExpertTest {
  @Test
  void itThrowsAwayUselessCardsButHoldsAStrongOneForNextTurn() {
    Position position = new Position().hand(TITAN, HEAD, TITAN, TAIL, LIGHT);

    position.play(position.playOf("expert").split(", "));

    assertThat(Position.named(position.mine().monsters())).startsWith("Titan");
    assertThat(position.duel().first().hand().toList()).containsExactly(TITAN);
  }

  @Test
  void itHoldsAPairThatFusesWhileItPlaysAStrongerMonster() {
    Position position = new Position().hand(GOD, RIDER, HEAD, GOLEM, TAIL);

    position.play(position.playOf("expert").split(", "));

    assertThat(position.duel().first().hand().toList()).containsExactly(RIDER, GOLEM);
  }

  @Test
  void itTakesTheStarThatWinsTheFight() {
    // The Dryad's 1000 beats the Whelp's 1200 only as Neptune, which beats Mars.
    assertThat(new Position().theirMonsters("Whelp").hand(DRYAD).playOf("expert"))
        .contains("star2");
  }

  @Test
  void itUsesATerrainThatWinsAFightAndNotOneThatHelpsTheOpponent() {
    assertThat(field("Rider", "Peaks:f", "Golem:d")).startsWith("use 1, attack 1 1");
    assertThat(field("Golem", "Peaks:f", "Rider")).doesNotContain("use");
  }

  @Test
  void itSavesRemovalAndSwordsForWhatItCannotBeat() {
    assertThat(field("Titan", "Storm:f Swords:f", "Squire")).isEqualTo("attack 1 1, end");
    assertThat(field("Rider", "Storm:f", "Titan Titan")).startsWith("use 1");
    assertThat(field("Rider", "Swords:f", "Titan Titan")).startsWith("use 1");
  }

  @Test
  void itSetsATrapAgainstAMonsterThatNoCardOfItsOwnStops() {
    Position position =
        new Position().monsters("Golem:d Golem:d").theirMonsters("Titan").hand(RUIN, GOLEM);

    assertThat(position.playOf("expert")).isEqualTo("pick 1, set 1");
  }

  @Test
  void itsSearchEndsEveryTurnAndSometimesOverrulesItOnTheField() {
    DuelGame game = new DuelGame(PACK);
    Duelist expert = (Duelist) game.bots().get("expert");
    Duelist search =
        (Duelist)
            ((SearchingBot<DuelView, DuelAction>) game.bots().get("expert-search")).withBudget(1);
    List<DuelAction> overruled = new ArrayList<>();
    Bot<DuelView, DuelAction> watched =
        (view, legal, rng) -> {
          DuelAction action = search.choose(view, legal, rng);
          if (view.phase() == Phase.FIELD && !action.equals(expert.act(view))) {
            overruled.add(action);
          }
          return action;
        };

    for (int duel = 0; duel < 15; duel++) {
      int rival = PLAIN + duel % MIRROR;
      Rng seed = Rng.of(duel);
      Duel start =
          game.start(DuelSetup.against(rival, new Decks(PACK.catalog()).starter(seed)), seed);

      assertThat(
              Playout.run(
                  game.rules(),
                  start,
                  seed,
                  List.of(watched, game.rival()),
                  2_000,
                  Playout.unwatched()))
          .isEqualTo(Duelist.playOut(game.rules(), start, search, game.rival()));
    }
    assertThat(overruled).isNotEmpty();
  }

  private static String field(String own, String backRow, String other) {
    return new Position().monsters(own).backRow(backRow).theirMonsters(other).actsOf("expert");
  }
}
