package dev.azar.duel;

import static dev.azar.duel.SmallPack.BURN;
import static dev.azar.duel.SmallPack.GOLEM;
import static dev.azar.duel.SmallPack.HEAL;
import static dev.azar.duel.SmallPack.PACK;
import static dev.azar.duel.SmallPack.PIT;
import static dev.azar.duel.SmallPack.RIDER;
import static dev.azar.duel.SmallPack.RITE;
import static dev.azar.duel.SmallPack.SQUIRE;
import static dev.azar.duel.SmallPack.SWORD;
import static dev.azar.duel.SmallPack.TITAN;
import static dev.azar.duel.SmallPack.WHELP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChainTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a pair in the table fuses                         | -               | Squire Whelp        | Rider 8000 vs 8000
          in either order                                   | -               | Whelp Squire        | Rider 8000 vs 8000
          a chain folds from the left                       | -               | Squire Whelp Golem  | Titan 8000 vs 8000
          so another order gives another card               | -               | Golem Squire Whelp  | Rider 8000 vs 8000
          a rule stops at its ATK bound                     | -               | Squire Rider        | Rider 8000 vs 8000
          an equip that fits adds 500                       | -               | Squire Sword        | Squire+500 8000 vs 8000
          even if it comes first                            | -               | Sword Squire        | Squire+500 8000 vs 8000
          equips add up                                     | -               | Squire Sword Crown  | Squire+1500 8000 vs 8000
          a fusion's result has no modifier                 | -               | Squire Sword Whelp  | Rider 8000 vs 8000
          of two monsters the later survives                | -               | Titan Dryad         | Dryad 8000 vs 8000
          a monster outlasts a later card that is none      | -               | Whelp Sword Storm   | Whelp 8000 vs 8000
          a monster replaces an earlier card that is none   | -               | Burn Whelp          | Whelp 8000 vs 8000
          of two other cards the later resolves             | -               | Heal Burn           | 8000 vs 7500
          a surviving equip vanishes                        | -               | Burn Sword          | 8000 vs 8000
          a surviving trap vanishes                         | -               | Burn Pit            | 8000 vs 8000
          recipes join cards that are no monsters           | -               | Burn Burn           | 8000 vs 6000
          the field monster comes first                     | Squire:bdf+500  | Whelp Golem         | Titan 8000 vs 8000
          it is lost to a monster that it cannot fuse with  | Titan+500       | Whelp               | Whelp 8000 vs 8000
          only equipped, it keeps all but its facing        | Squire:bdfs-500 | Crown               | Squire:bds+500 8000 vs 8000
          after a failure its star is chosen again          | Squire:bd+500   | Storm Sword         | Squire:d+1000 8000 vs 8000
          it leaves when it fuses into magic                | Dryad           | Burn                | 8000 vs 6000
          """)
  void theChainTableHolds(String row, String field, String cards, String after) {
    int[] hand =
        Splitter.on(' ')
            .splitToStream(cards)
            .mapToInt(name -> PACK.catalog().card(name).id())
            .toArray();
    Position position = new Position().monsters(field).hand(hand);
    IntStream.rangeClosed(1, hand.length).forEach(slot -> position.play("pick " + slot));

    assertThat(position.play("place 1").summary()).isEqualTo(after);
    assertThat(position.mine().backRow().count()).isZero();
    assertThat(position.duel().first().held()).isEqualTo(5 - hand.length);
  }

  @Test
  void eachStepIsToldAndCounted() {
    Position after =
        new Position()
            .hand(GOLEM, SQUIRE, WHELP, SWORD)
            .play("pick 1", "pick 2", "pick 3", "pick 4", "place 2 star2");

    assertThat(after.events)
        .containsExactly(
            new DuelEvent.Discarded(Seat.FIRST, GOLEM),
            new DuelEvent.Fused(Seat.FIRST, SQUIRE, WHELP, RIDER),
            new DuelEvent.Equipped(Seat.FIRST, RIDER, SWORD, 500),
            new DuelEvent.Summoned(Seat.FIRST, 1, false, OptionalInt.of(RIDER), OptionalInt.of(1)));
    assertThat(after.mine().deeds()).isEqualTo(new Deeds(0, 0, 0, 1, 1, 0, 0));
  }

  @Test
  void aSingleMonsterLandsInAttackPositionWithEitherFacing() {
    Position down = new Position().hand(SQUIRE).play("pick squire", "place 2 star2 down");
    Position up = new Position().hand(SQUIRE).play("pick 1", "place 1");

    assertThat(down.summary()).isEqualTo("- Squire:bf 8000 vs 8000");
    assertThat(down.mine().deeds().faceDownPlays()).isOne();
    assertThat(up.summary()).isEqualTo("Squire 8000 vs 8000");
    assertThat(up.mine().deeds().faceDownPlays()).isZero();
  }

  @Test
  void otherCardsAreSetFaceDownAndOnlyATrapFaceUp() {
    for (int card : List.of(BURN, RITE, SWORD)) {
      Position position = new Position().hand(card).play("pick 1");
      assertThat(position.refusal("set 1 up")).isEqualTo("duel.set-face-down");
      assertThat(position.refusal("place 1")).isEqualTo("duel.not-a-monster");
      assertThat(position.play("set 1").mine().backRow()).hasToString(card + "f - - - -");
    }
    Position trap = new Position().hand(PIT).play("pick 1");
    assertThat(trap.refusal("cast")).isEqualTo("duel.cannot-cast");
    assertThat(Position.named(trap.play("set 2 up").mine().backRow())).isEqualTo("- Pit");
    assertThat(trap.mine().deeds().faceDownPlays()).isZero();
  }

  @Test
  void aPlayOntoAnOccupiedBackRowZoneIsAChainToo() {
    Position magic = new Position().backRow("Burn:f").hand(BURN).play("pick 1", "set 1");
    Position monster =
        new Position().monsters("Whelp").backRow("Pit:f").hand(PIT).play("pick 1", "set 1");

    assertThat(magic.summary()).isEqualTo("8000 vs 6000");
    assertThat(magic.mine().backRow().count()).isZero();
    assertThat(monster.summary()).isEqualTo("Whelp Golem 8000 vs 8000");
  }

  @Test
  void aSetEquipIsUsedOnAMonsterEvenInTheTurnThatItWasSet() {
    Position position = new Position().monsters("Squire:bdf").hand(SWORD).play("pick 1", "set 3");

    assertThat(position.refusal("use 3")).isEqualTo("duel.equip-needs-monster");
    assertThat(position.refusal("use 3 1 star2")).isEqualTo("duel.no-star");
    assertThat(position.play("use 3 1").summary()).isEqualTo("Squire:bd+500 8000 vs 8000");
    assertThat(position.mine().backRow().count()).isZero();
  }

  @Test
  void aSetEquipThatDoesNotFitIsLost() {
    assertThat(
            new Position().monsters("Dryad:f").backRow("Sword:f").play("use 1 1 star2").summary())
        .isEqualTo("Dryad:b 8000 vs 8000");
  }

  @Test
  void thereIsExactlyOnePlayInATurn() {
    Position position = new Position().hand(SQUIRE, WHELP);

    assertThat(position.refusal("end")).isEqualTo("duel.play-first");
    assertThat(position.refusal("place 1")).isEqualTo("duel.nothing-picked");
    assertThat(position.refusal("pick 6")).isEqualTo("duel.no-such-card");
    assertThat(position.play("pick 1").refusal("pick 1")).isEqualTo("duel.already-picked");
    assertThat(position.play("pick 2").refusal("place 1 down")).isEqualTo("duel.chain-is-face-up");
    assertThat(position.refusal("set 1")).isEqualTo("duel.needs-monster-zone");
    assertThat(position.refusal("place 6")).isEqualTo("duel.no-such-zone");
    assertThat(position.play("place 1").refusal("pick 1")).isEqualTo("duel.already-played");
  }

  @Test
  void aWholePlayEqualsItsStepsAndIsRefusedAsTheyAre() {
    Position position = new Position().hand(GOLEM, SQUIRE, WHELP);
    DuelRules rules = position.game().rules();
    Duel before = position.duel();
    DuelAction place = new DuelAction.Place(0, 1, false);

    position.play("pick 2", "pick 3", "pick 1", "place 1 star2");

    assertThat(rules.play(before, Seat.FIRST, new Play(Picks.of(1, 2, 0), place)))
        .isEqualTo(Step.accepted(position.duel(), position.events));
    assertThat(List.of(Picks.of(1, 1), Picks.of(5), Picks.NONE))
        .map(
            picks ->
                ((Step.Refused<Duel, DuelEvent>)
                        rules.play(before, Seat.FIRST, new Play(picks, place)))
                    .code())
        .containsExactly("duel.already-picked", "duel.no-such-card", "duel.nothing-picked");
  }

  @Test
  void theBestChainsOfAHandComeStrongestFirst() {
    assertThat(new Combos(PACK.catalog()).best(List.of(GOLEM, SWORD, WHELP, SQUIRE), Terrain.NONE))
        .containsExactly(
            new Combo(ImmutableList.of(WHELP, SQUIRE, GOLEM), TITAN, 3000, 2500),
            new Combo(ImmutableList.of(WHELP, SQUIRE, SWORD), RIDER, 2500, 2000),
            new Combo(ImmutableList.of(SWORD, SQUIRE), SQUIRE, 1500, 1300),
            new Combo(ImmutableList.of(WHELP), WHELP, 1200, 700),
            new Combo(ImmutableList.of(GOLEM), GOLEM, 500, 2000));
  }

  @Test
  void aMonsterThatTheBackRowMakesIsCountedAndIsLostOnAFullField() {
    Position room = new Position().backRow("Pit:f").hand(PIT).play("pick 1", "set 1");
    Position full =
        new Position()
            .monsters("God God God God God")
            .backRow("Pit:f")
            .hand(PIT)
            .play("pick 1", "set 1");

    assertThat(room.summary()).isEqualTo("Golem 8000 vs 8000");
    assertThat(room.mine().deeds()).isEqualTo(new Deeds(0, 0, 0, 1, 0, 0, 0));
    assertThat(full.events).endsWith(new DuelEvent.Discarded(Seat.FIRST, GOLEM));
  }

  @Test
  void aSetCardCountsAsAFaceDownPlayAndASetTrapThatIsUsedVanishes() {
    Position after = new Position().hand(PIT).play("pick 1", "set 2", "use 2");

    assertThat(after.mine().deeds().faceDownPlays()).isOne();
    assertThat(after.events)
        .containsExactly(
            new DuelEvent.CardSet(Seat.FIRST, 1, true, OptionalInt.of(PIT)),
            new DuelEvent.Activated(Seat.FIRST, 1, PIT),
            new DuelEvent.Discarded(Seat.FIRST, PIT));
  }

  @Test
  void cardsFoldInTheOrderGivenFailedStepsAndAll() {
    Combos combos = new Combos(PACK.catalog());

    assertThat(combos.fold(List.of(GOLEM, SQUIRE, WHELP, SWORD), 1))
        .isEqualTo(new Combo(ImmutableList.of(GOLEM, SQUIRE, WHELP, SWORD), RIDER, 3000, 2500));
    assertThat(combos.best(Collections.nCopies(25, HEAL), 0)).isEmpty();
    assertThatThrownBy(() -> combos.best(Collections.nCopies(26, HEAL), 0))
        .hasMessageContaining("at most 25");
    assertThatThrownBy(() -> combos.fold(List.of(), 0)).hasMessageContaining("needs a card");
  }
}
