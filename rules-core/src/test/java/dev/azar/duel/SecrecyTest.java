package dev.azar.duel;

import static dev.azar.duel.SmallPack.BLAZE;
import static dev.azar.duel.SmallPack.BURN;
import static dev.azar.duel.SmallPack.CURSE;
import static dev.azar.duel.SmallPack.DUSTER;
import static dev.azar.duel.SmallPack.GOLEM;
import static dev.azar.duel.SmallPack.HEAL;
import static dev.azar.duel.SmallPack.PACK;
import static dev.azar.duel.SmallPack.PIT;
import static dev.azar.duel.SmallPack.PLAIN;
import static dev.azar.duel.SmallPack.RUIN;
import static dev.azar.duel.SmallPack.SEER;
import static dev.azar.duel.SmallPack.SQUIRE;
import static dev.azar.duel.SmallPack.STORM;
import static dev.azar.duel.SmallPack.SWORD;
import static dev.azar.duel.SmallPack.TAIL;
import static dev.azar.duel.SmallPack.TAUNT;
import static dev.azar.duel.SmallPack.WHELP;
import static dev.azar.duel.SmallPack.rival;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.azar.kernel.Names;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import java.util.List;
import java.util.OptionalInt;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SecrecyTest {
  /** The player sets hidden cards, and the rival curses, turns and destroys them unseen. */
  @Test
  void duelsThatDifferInAHandADeckOrAFaceDownCardLookTheSameFromTheOtherSeat() {
    Position one =
        new Position().backRow("Fan:f").monsters("Titan:f").hand(SQUIRE, BURN, PIT, 1, 2, 3, 4);
    Position two =
        new Position().backRow("Sword:f").monsters("Dryad:bf").hand(HEAL, GOLEM, RUIN, 7, 8, 4, 3);
    for (Position position : List.of(one, two)) {
      position.theirCards(5, WHELP, STORM, DUSTER, CURSE, TAUNT, 1, 1, 1, 1, 1);
    }
    assertSameForRival(one, two);

    one.play("pick 1");
    assertSameForRival(one, two);
    one.play("place 2 star2 down");
    two.play("pick 2", "place 2 down");
    for (String id :
        List.of(
            "switch 1",
            "end",
            "pick curse",
            "cast",
            "end",
            "pick 2",
            "set 2",
            "end",
            "pick taunt",
            "cast",
            "end",
            "pick 2",
            "place 3 down",
            "end",
            "pick storm",
            "cast",
            "end",
            "pick 2",
            "place 3 down",
            "end",
            "pick duster",
            "cast")) {
      one.play(id);
      two.play(id);
      assertSameForRival(one, two);
    }
    assertThat(one.events).isNotEqualTo(two.events);
    assertThat(one.mine().backRow().count()).isZero();
  }

  @Property(seed = "1", tries = 30)
  void theFirstStateHidesBothShufflesAndTheOtherDeck(@ForAll long seed) {
    DuelRules rules = new DuelRules(PACK);
    Decks decks = new Decks(PACK.catalog());
    List<Integer> own = decks.starter(Rng.of(0));
    Duel one =
        rules.start(
            DuelSetup.between(decks.starter(Rng.of(seed).fork(0)), own), Rng.of(seed).fork(1));
    Duel two =
        rules.start(
            DuelSetup.between(decks.starter(Rng.of(seed).fork(2)), own), Rng.of(seed).fork(3));
    Assume.that(one.finish().isEmpty() && two.finish().isEmpty());

    assertThat(one.second().deck()).isNotEqualTo(two.second().deck());
    assertThat(rules.view(one, Seat.SECOND))
        .isEqualTo(rules.view(two, Seat.SECOND))
        .hasToString(rules.view(two, Seat.SECOND).toString());
  }

  @Test
  void aRivalWithTheSightSeesFaceDownMonstersButNotTheBackRow() {
    Field seen =
        Position.of(rival(SEER, 1, 0, 0))
            .theirMonsters("Squire:bdf")
            .theirBackRow("Pit:f Ruin")
            .view(Seat.SECOND)
            .other();
    Field unseen =
        Position.of(rival(PLAIN, 1, 0, 0))
            .theirMonsters("Squire:bdf-500")
            .view(Seat.SECOND)
            .other();

    assertThat(Position.named(seen.monsters())).isEqualTo("Squire:bdf");
    assertThat(Position.named(seen.backRow())).isEqualTo("?f Ruin");
    assertThat(unseen.monsters().at(0))
        .contains(new Placed(OptionalInt.empty(), 0, true, true, false, -500));
  }

  @Test
  void thePlayerHasNeitherOfTheRivalsPrivileges() {
    DuelView view = Position.of(rival(SEER, 1, 0, 0)).monsters("Squire:f").view(Seat.FIRST);

    assertThat(view.hand().size()).isEqualTo(view.held());
    assertThat(Position.named(view.other().monsters())).isEqualTo("?f");
  }

  @Test
  void theTwinForTheLawsReallyDiffersInEachSecret() {
    Position position =
        new Position()
            .theirMonsters("Squire:f Squire:f")
            .theirBackRow("Pit:f Pit:f")
            .hand(1, 2, 3, 4, 5, 10, 11, 12, 13);
    Duel twin = position.game().withOtherSecrets(position.duel(), Seat.FIRST, Rng.of(1));

    assertThat(twin.first().deck()).isNotEqualTo(position.duel().first().deck());
    assertThat(twin.second().hand()).isNotEqualTo(position.duel().second().hand());
    assertThat(twin.second().field().monsters()).isNotEqualTo(position.theirs().monsters());
    assertThat(twin.second().field().backRow()).isNotEqualTo(position.theirs().backRow());
    assertThat(twin.rng()).isNotEqualTo(position.duel().rng());
  }

  @Test
  void theTwinLooksTheSameToItsSeatAndKeepsMonstersInTheMonsterZones() {
    Position position =
        new Position()
            .monsters("Whelp:f Golem")
            .backRow("Pit:f Fan")
            .theirMonsters("Squire:f")
            .hand(1, 2, 3)
            .play("pick 2");
    DuelGame game = position.game();

    for (int seed = 0; seed < 20; seed++) {
      Duel forFirst = game.withOtherSecrets(position.duel(), Seat.FIRST, Rng.of(seed));
      Duel forSecond = game.withOtherSecrets(position.duel(), Seat.SECOND, Rng.of(seed));
      Field hidden = forSecond.first().field();

      assertThat(game.rules().view(forFirst, Seat.FIRST)).isEqualTo(position.view(Seat.FIRST));
      assertThat(game.rules().view(forSecond, Seat.SECOND)).isEqualTo(position.view(Seat.SECOND));
      assertThat(hidden.monsters().at(0).orElseThrow().card().orElseThrow())
          .isBetween(SQUIRE, TAIL);
      assertThat(hidden.backRow().at(0).orElseThrow().card().orElseThrow()).isBetween(SWORD, BLAZE);
    }
  }

  @Test
  void onlyEventsThatShowACardWhichMayLeaveAreExemptFromTheSecrecyLaw() {
    Position position =
        new Position()
            .backRow("Burn:f")
            .theirBackRow("Reverse:f")
            .life(8000, 1000)
            .hand(GOLEM, SQUIRE, WHELP, SWORD)
            .play("pick 1", "pick 2", "pick 3", "pick 4", "place 1", "use 1", "attack 1");

    assertThat(
            position.events.stream()
                .filter(position.game()::discloses)
                .map(event -> Names.of(event.getClass())))
        .containsExactly(
            "discarded",
            "fused",
            "equipped",
            "trap-fired",
            "activated",
            "resolved",
            "attacked",
            "rewarded");
  }

  private static void assertSameForRival(Position one, Position two) {
    DuelRules rules = one.game().rules();
    assertThat(one.view(Seat.SECOND)).isEqualTo(two.view(Seat.SECOND));
    assertThat(rules.legal(one.duel(), Seat.SECOND))
        .isEqualTo(rules.legal(two.duel(), Seat.SECOND));
    assertThat(Lists.transform(one.events, event -> rules.shown(event, Seat.SECOND)))
        .isEqualTo(Lists.transform(two.events, event -> rules.shown(event, Seat.SECOND)));
    for (int zone = 0; zone < 5; zone++) {
      for (DuelAction probe :
          List.of(
              new DuelAction.Attack(0, zone),
              new DuelAction.AttackDirectly(zone),
              new DuelAction.Use(zone, 1))) {
        if (rules.step(one.duel(), Seat.SECOND, probe)
            instanceof Step.Refused<Duel, DuelEvent> refused) {
          assertThat(rules.step(two.duel(), Seat.SECOND, probe)).isEqualTo(refused);
        }
      }
    }
  }
}
