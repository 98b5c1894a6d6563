package dev.azar.duel;

import static dev.azar.duel.SmallPack.BURN;
import static dev.azar.duel.SmallPack.CROWN;
import static dev.azar.duel.SmallPack.CRUSH;
import static dev.azar.duel.SmallPack.CURSE;
import static dev.azar.duel.SmallPack.DUSTER;
import static dev.azar.duel.SmallPack.GOD;
import static dev.azar.duel.SmallPack.GOLEM;
import static dev.azar.duel.SmallPack.HEAD;
import static dev.azar.duel.SmallPack.HEAL;
import static dev.azar.duel.SmallPack.HOLE;
import static dev.azar.duel.SmallPack.JAR;
import static dev.azar.duel.SmallPack.MIRROR;
import static dev.azar.duel.SmallPack.PEAKS;
import static dev.azar.duel.SmallPack.PIT;
import static dev.azar.duel.SmallPack.PLAIN;
import static dev.azar.duel.SmallPack.RITE;
import static dev.azar.duel.SmallPack.RUIN;
import static dev.azar.duel.SmallPack.SEER;
import static dev.azar.duel.SmallPack.SQUIRE;
import static dev.azar.duel.SmallPack.STORM;
import static dev.azar.duel.SmallPack.SWORD;
import static dev.azar.duel.SmallPack.SWORDS;
import static dev.azar.duel.SmallPack.TITAN;
import static dev.azar.duel.SmallPack.WHELP;
import static dev.azar.duel.SmallPack.rival;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RivalProgramTest {
  private static final String RIVAL = DuelGame.RIVAL;

  private static Position planA() {
    return Position.of(rival(PLAIN, 1, 0, 0));
  }

  @Test
  void aLethalBurnComesFirstUnlessThePlayerHasABackRow() {
    assertThat(planA().life(8000, 500).hand(TITAN, BURN).playOf(RIVAL)).isEqualTo("pick 2, cast");
    assertThat(planA().life(8000, 500).theirBackRow("Sword:f").hand(TITAN, BURN).playOf(RIVAL))
        .isEqualTo("pick 1, place 1 down");
  }

  @Test
  void itRestoresItsHomeTerrainFromItsWindow() {
    Position position = Position.of(rival(SEER, 1, 0, 0)).hand(TITAN, 6, 6, 6, 6, 6, 6, PEAKS);

    assertThat(position.playOf(RIVAL)).isEqualTo("pick 8, cast");
    assertThat(position.terrain(1).playOf(RIVAL)).isEqualTo("pick 1, place 1 down");
  }

  @Test
  void whenAheadItClearsTheBackRow() {
    assertThat(planA().theirBackRow("Pit:f").hand(TITAN, DUSTER).playOf(RIVAL))
        .isEqualTo("pick 2, cast");
  }

  @Test
  void planAMakesTheStrongestChainWithinItsDepth() {
    assertThat(planA().hand(GOLEM, SQUIRE, WHELP, CROWN).cards(30).playOf(RIVAL))
        .isEqualTo("pick 1, pick 4, place 1");
    assertThat(planA().hand(GOLEM, SQUIRE, WHELP).playOf(RIVAL))
        .isEqualTo("pick 2, pick 3, pick 1, place 1");
    assertThat(planA().monsters("- Rider").hand(GOLEM, SQUIRE, WHELP).playOf(RIVAL))
        .isEqualTo("pick 1, place 2");
  }

  @Test
  void onALowDeckPlanAHasDepthOneAndASingleWinsATie() {
    assertThat(planA().hand(GOLEM, SQUIRE, WHELP).cards(15).playOf(RIVAL))
        .isEqualTo("pick 1, place 1 down");
  }

  @Test
  void planBImprovesTheWeakestMonsterThatItCanAndIsTakenOnLowLife() {
    String improves = "pick 2, place 3";

    assertThat(
            Position.of(rival(PLAIN, 0, 1, 0))
                .monsters("Head Rider Squire")
                .hand(GOD, WHELP)
                .playOf(RIVAL))
        .isEqualTo(improves);
    assertThat(
            planA().life(1999, 8000).monsters("Head Rider Squire").hand(GOD, WHELP).playOf(RIVAL))
        .isEqualTo(improves);
    assertThat(Position.of(rival(PLAIN, 0, 1, 0)).monsters("Head").hand(GOD, WHELP).playOf(RIVAL))
        .isEqualTo("pick 1, place 2 down");
  }

  @Test
  void planCSetsATrapElseAnEquipElseMagicElseARitual() {
    assertThat(
            List.of(
                new int[] {RITE, HEAL, SWORD, PIT},
                new int[] {RITE, HEAL, SWORD},
                new int[] {RITE, HEAL},
                new int[] {RITE},
                new int[] {HEAD, TITAN}))
        .map(hand -> Position.of(rival(PLAIN, 0, 0, 1)).hand(hand).playOf(RIVAL))
        .containsExactly(
            "pick 4, set 1",
            "pick 3, set 1",
            "pick 2, set 1",
            "pick 1, set 1",
            "pick 2, place 1 down");
  }

  @Test
  void plansAreRolledByTheirOdds() {
    Position position = Position.of(rival(PLAIN, 70, 0, 30)).hand(TITAN, PIT);
    long sets =
        IntStream.rangeClosed(1, 2000)
            .filter(turn -> position.turn(2 * turn).playOf(RIVAL).contains("set"))
            .count();

    // 600, give or take 3.29 deviations of 20.5.
    assertThat(sets).isBetween(533L, 667L);
  }

  @Test
  void whenBehindItPlaysAMatchOrElseCombinesWhileItsDeckIsFull() {
    assertThat(planA().theirMonsters("Rider").hand(STORM, SQUIRE, WHELP, GOLEM).playOf(RIVAL))
        .isEqualTo("pick 4, place 1 down");
    assertThat(planA().theirMonsters("Rider").hand(STORM, SQUIRE, WHELP).cards(38).playOf(RIVAL))
        .isEqualTo("pick 2, pick 3, place 1");
    assertThat(planA().theirMonsters("Rider").hand(STORM, SQUIRE, WHELP).cards(37).playOf(RIVAL))
        .isEqualTo("pick 1, cast");
  }

  @Test
  void whenBehindItTakesItsAnswersInOrder() {
    List<Integer> order = List.of(JAR, CURSE, CRUSH, STORM, RUIN, PIT, SWORDS, HOLE);
    for (int first = 0; first < order.size(); first++) {
      List<Integer> hand = Lists.reverse(order.subList(first, order.size()));
      boolean trap = order.get(first) == RUIN || order.get(first) == PIT;

      assertThat(
              Position.of(rival(SEER, 1, 0, 0))
                  .theirMonsters("Rider")
                  .hand(Ints.toArray(hand))
                  .playOf(RIVAL))
          .isEqualTo("pick " + hand.size() + (trap ? ", set 1" : ", cast"));
    }
    assertThat(planA().monsters("Head").theirMonsters("Titan").hand(JAR, HOLE).playOf(RIVAL))
        .isEqualTo("pick 3, place 2 down");
  }

  @Test
  void aFaceDownMonsterCountsOnlyForARivalThatSeesIt() {
    assertThat(planA().theirMonsters("Titan:f").hand(STORM).playOf(RIVAL))
        .isEqualTo("pick 2, place 1 down");
    assertThat(Position.of(rival(SEER, 1, 0, 0)).theirMonsters("Titan:f").hand(STORM).playOf(RIVAL))
        .isEqualTo("pick 1, cast");
  }

  @Test
  void onAFullFieldAMonsterGoesOntoTheWeakest() {
    assertThat(planA().monsters("Dryad Dryad Head Dryad Dryad").hand(TITAN).playOf(RIVAL))
        .isEqualTo("pick 1, place 3");
  }

  @Test
  void itAttacksAttackersThenDefendersEachWithTheWeakestThatWins() {
    assertThat(
            planA()
                .monsters("Titan Rider Whelp:d Head")
                .theirMonsters("Golem:d Squire Whelp")
                .actsOf(RIVAL))
        .isEqualTo("attack 2 3, switch 3, attack 3 2, attack 1 1, attack 4, end");
  }

  @Test
  void aLethalHitComesFirst() {
    assertThat(
            planA()
                .life(8000, 2500)
                .monsters("Titan Rider")
                .theirMonsters("Rider Head")
                .actsOf(RIVAL))
        .isEqualTo("attack 1 2");
  }

  @Test
  void itCountsStarsAndAttacksBlindByItsChance() {
    assertThat(planA().monsters("Whelp").theirMonsters("Dryad:b").actsOf(RIVAL))
        .isEqualTo("switch 1, end");
    assertThat(planA().monsters("Whelp").theirMonsters("Head:f").actsOf(RIVAL))
        .isEqualTo("attack 1 1, end");
    assertThat(
            Position.of(rival(MIRROR, 1, 0, 0))
                .monsters("Whelp")
                .theirMonsters("Head:f")
                .actsOf(RIVAL))
        .isEqualTo("switch 1, end");
  }

  @Test
  void wallsNeverAttackAndGiantsNeverDefend() {
    assertThat(planA().monsters("Golem").actsOf(RIVAL)).isEqualTo("switch 1, end");
    assertThat(planA().monsters("Titan").theirMonsters("God").actsOf(RIVAL)).isEqualTo("end");
  }

  @Test
  void itUsesItsBackRowOnlyWhenThatHelps() {
    assertThat(
            planA()
                .monsters("Golem:d")
                .backRow("Sword:f Rite:f Burn:f Storm:f Swords:f")
                .theirMonsters("Head")
                .actsOf(RIVAL))
        .isEqualTo("end");
    assertThat(
            planA()
                .life(7000, 8000)
                .monsters("Golem:d")
                .backRow("Crown:f Burn:f Storm:f")
                .theirMonsters("God")
                .actsOf(RIVAL))
        .isEqualTo("use 1 1, use 2, use 3, end");
    assertThat(planA().monsters("Whelp Squire Squire").backRow("Rite:f").actsOf(RIVAL))
        .isEqualTo("use 1, attack 2");
    assertThat(
            planA()
                .monsters("Whelp:d")
                .backRow("Peaks:f Swords:f")
                .theirMonsters("God")
                .actsOf(RIVAL))
        .isEqualTo("use 1, use 2, end");
  }

  @Test
  void lifeIsLowOnlyUnderItsBoundAndAHomeCardMayBeTheFirstCard() {
    assertThat(planA().life(2000, 8000).monsters("Squire").hand(GOD, WHELP).playOf(RIVAL))
        .isEqualTo("pick 1, place 2 down");
    assertThat(Position.of(rival(SEER, 1, 0, 0)).hand(PEAKS).playOf(RIVAL))
        .isEqualTo("pick 1, cast");
  }

  @Test
  void theDominantOddsApplyWhenEvenItsWeakestMonsterMatchesThePlayersBest() {
    Rival setsWhenDominant = personality(2, ImmutableList.of(0, 0, 1), ImmutableList.of(1, 0, 0));

    assertThat(List.of("Whelp", "Whelp+1"))
        .map(
            best ->
                Position.of(setsWhenDominant)
                    .monsters("God Whelp")
                    .theirMonsters(best)
                    .hand(PIT)
                    .playOf(RIVAL))
        .containsExactly("pick 1, set 1", "pick 2, place 3 down");
  }

  @Test
  void atDepthZeroItNeverCombines() {
    ImmutableList<Integer> odds = ImmutableList.of(1, 0, 0);

    assertThat(
            Position.of(personality(0, odds, odds))
                .monsters("Squire")
                .hand(WHELP, SQUIRE)
                .playOf(RIVAL))
        .isEqualTo("pick 1, place 2 down");
  }

  @Test
  void withAnEqualBestItIsBehind() {
    assertThat(planA().monsters("Rider").theirMonsters("Rider").hand(STORM).playOf(RIVAL))
        .isEqualTo("pick 1, cast");
  }

  @Test
  void itsRollsDependOnItsCards() {
    Position position = Position.of(rival(PLAIN, 1, 0, 1));

    // Twenty fair rolls agree once in half a million times.
    assertThat(
            IntStream.rangeClosed(10, 29)
                .mapToObj(
                    last -> position.hand(TITAN, PIT, HEAD, last).playOf(RIVAL).contains("set")))
        .contains(true, false);
  }

  @Test
  void onAFullBackRowItSetsACardOnlyIfItHasNoMonster() {
    Position position = Position.of(rival(PLAIN, 0, 0, 1)).backRow("Fan Fan Fan Fan Fan");

    assertThat(position.hand(PIT, TITAN).playOf(RIVAL)).isEqualTo("pick 2, place 1 down");
    assertThat(position.hand(HEAL, PIT, PIT, PIT, PIT).playOf(RIVAL)).isEqualTo("pick 1, set 1");
  }

  @Test
  void onAFullFieldAChainMustReplaceTheMonsterThatItLandsOn() {
    // Picked first, the Sword would be lost to the Head in that zone.
    assertThat(planA().monsters("Tail Tail Head-1 Tail Tail").hand(SQUIRE, SWORD).playOf(RIVAL))
        .isEqualTo("pick 1, pick 2, place 3");
    assertThat(planA().monsters("Tail Tail Head-1 Tail Tail").hand(SWORD, SQUIRE).playOf(RIVAL))
        .isEqualTo("pick 2, pick 1, place 3");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a destroyer waits for its type               | Head:d        | Jar:f   | God     | end
          and is used when that is in sight            | Head:d        | Jar:f   | - Rider | use 1, switch 1, attack 1, end
          the field is not cleared at even numbers     | Head:d        | Hole:f  | God     | end
          but it is when outnumbered                   | Head:d        | Hole:f  | God God | use 1, end
          a terrain that helps both alike is not used  | Whelp:d       | Peaks:f | Rider   | end
          one that hinders the player is               | Head:d        | Peaks:f | Titan   | use 1, end
          an equip goes to the strongest that it fits  | Squire:d Rider:d Squire:d | Sword:f | God | use 1 2, end
          """)
  void itsBackRowFollowsTheTable(String row, String own, String set, String theirs, String acts) {
    assertThat(planA().monsters(own).backRow(set).theirMonsters(theirs).actsOf(RIVAL))
        .isEqualTo(acts);
  }

  @Test
  void aHitForExactlyTheLifeLeftIsLethalAndAMarginOfOneWins() {
    assertThat(planA().life(8000, 2900).monsters("Titan").theirMonsters("Rider Head").actsOf(RIVAL))
        .isEqualTo("attack 1 2");
    assertThat(planA().monsters("Whelp+1").theirMonsters("Whelp").actsOf(RIVAL))
        .isEqualTo("attack 1 1, end");
  }

  private static Rival personality(
      int depth, ImmutableList<Integer> dominant, ImmutableList<Integer> otherwise) {
    return new Rival(
        PLAIN,
        "Rival",
        5,
        0,
        0,
        depth,
        depth,
        0,
        0,
        false,
        Optional.empty(),
        dominant,
        otherwise,
        33,
        false);
  }
}
