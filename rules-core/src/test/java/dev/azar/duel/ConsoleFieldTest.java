package dev.azar.duel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the console's rival does after its play. */
class ConsoleFieldTest {

  private static Position rival() {
    return chancing(100);
  }

  private static Position chancing(int percent) {
    return ConsoleRival.with(ConsoleRival.PLAN_A, ConsoleRival.PLAN_A, 2, percent);
  }

  private static String next(Position position) {
    return position
        .game()
        .write(position.game().rival().act(position.view(position.duel().mover())));
  }

  private static boolean uses(String card, Position position) {
    return next(position.backRow(card + ":f")).equals("use 1");
  }

  private static boolean uses(String card, String own, String other) {
    return uses(card, rival().monsters(own).theirMonsters(other));
  }

  private static String acts(Position position) {
    return position.actsOf(DuelGame.RIVAL);
  }

  @Test
  void itClearsAnOccupiedBackRowByChance() {
    Position position = chancing(25).backRow("Duster:f").theirBackRow("Pit:f");

    assertThat(uses("Duster", rival())).isFalse();
    assertThat(ConsoleRival.overTurns(position, ConsoleFieldTest::next))
        .filteredOn("use 1"::equals)
        .hasSizeBetween(71, 129);
  }

  @Test
  void aZonesChanceIsRolledOnceInATurn() {
    for (int turn = 4; turn < 80; turn += 2) {
      Position position =
          chancing(50)
              .turn(turn)
              .backRow("Duster:f")
              .theirBackRow("Fan:f")
              .monsters("Head Head Head");

      assertThat(acts(position).indexOf("use")).isLessThanOrEqualTo(0);
    }
  }

  @Test
  void itBurnsAndHealsWhenItHasLessLifeButMayHoldBackWhenLow() {
    for (String card : List.of("Burn", "Heal")) {
      assertThat(uses(card, rival().life(5000, 5000))).isFalse();
      assertThat(uses(card, rival().life(2001, 5000).theirBackRow("Fan:f"))).isTrue();
      assertThat(uses(card, rival().life(2000, 5000))).isTrue();
      assertThat(uses(card, rival().life(2000, 5000).theirBackRow("Fan:f"))).isFalse();
      assertThat(uses(card, chancing(0).life(2000, 5000).theirBackRow("Fan:f"))).isTrue();
    }
  }

  @Test
  void anEquipGoesOntoTheFirstMonsterThatItFitsAndCardsGoInZoneOrder() {
    assertThat(
            acts(
                rival().backRow("Pit:f Sword:f Crown:f").monsters("Head:s Whelp:s Squire:s God:s")))
        .isEqualTo("use 2 3, use 3 2, end");
    assertThat(acts(rival().backRow("Sword:f Blessing:f").monsters("Whelp:s-500")))
        .isEqualTo("end");
  }

  @Test
  void aRitualThatWouldSucceedTakesARandomStar() {
    Position position = rival().backRow("Rite:f").monsters("Whelp Squire Squire");

    assertThat(ConsoleRival.overTurns(position, ConsoleFieldTest::next))
        .containsOnly("use 1", "use 1 star2");
    assertThat(next(position.monsters("Whelp Squire"))).doesNotStartWith("use");
  }

  @Test
  void itRevealsMonstersThatAreAllFaceDownAndOutnumberItsOwn() {
    assertThat(uses("Light", "Head", "Head:f Head:f")).isTrue();
    assertThat(uses("Light", "Head", "Head:f Head")).isFalse();
    assertThat(uses("Light", "Head", "Head:f")).isFalse();
  }

  @Test
  void swordsNeedNoMonsterOrAStrongerOpponentThatIsNotUnderThem() {
    assertThat(uses("Swords", "", "")).isTrue();
    assertThat(uses("Swords", "Squire", "Whelp")).isTrue();
    assertThat(uses("Swords", "Squire", "Dryad")).isFalse();
    assertThat(uses("Swords", rival().swords(0, 1))).isFalse();
  }

  @Test
  void itTurnsDefendersToAttackForAKillOrIfItBeatsThemAll() {
    assertThat(uses("Taunt", "Whelp Titan", "Rider:d Squire:d")).isTrue();
    assertThat(uses("Taunt", "Dryad Titan", "Rider:d Squire:d")).isFalse();
    assertThat(uses("Taunt", "Titan", "Golem:d Head:f")).isFalse();
    Position outnumbered = rival().monsters("Titan").theirMonsters("God:d Golem:d");
    assertThat(uses("Taunt", outnumbered.life(8000, 2501))).isFalse();
    assertThat(uses("Taunt", outnumbered.life(8000, 2500))).isTrue();
    assertThat(uses("Taunt", outnumbered.swords(1, 0))).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "Jar, Golem, Rider, true",
    "Jar, Titan, Rider, false",
    "Jar, Head, Titan Whelp, false",
    "Curse, Squire, Dryad, true",
    "Curse, Whelp, Dryad+900, false",
    "Curse, '', Titan:f, false",
    "Crush, Head, Rider, true",
    "Crush, Head, Golem, false",
    "Storm, Head Head, Rider Head:f, true",
    "Storm, Head Head, Rider, false",
    "Hole, Head, Rider Head:f, true",
    "Hole, Head, Rider, false",
    "Peaks, Whelp, Titan, true",
    "Peaks, Whelp, Rider, false",
    "Peaks, Squire, Titan, false",
    "Peaks, Whelp, Head, false"
  })
  void theRestNeedAMonsterThatMatchesItsOwn(String card, String own, String other, boolean used) {
    assertThat(uses(card, own, other)).isEqualTo(used);
  }

  @Test
  void aTerrainThatIsInPlayIsKept() {
    assertThat(uses("Peaks", rival().terrain(1).monsters("Whelp").theirMonsters("God"))).isFalse();
  }

  @Test
  void wallsDefendFirstAndThenItAttacksDirectlyStrongestFirst() {
    assertThat(acts(rival().monsters("Squire Golem Rider:d")))
        .isEqualTo("switch 2, switch 3, attack 3, attack 1, end");
  }

  @Test
  void underSwordsAllButGiantsDefend() {
    assertThat(acts(rival().swords(1, 0).monsters("Squire Titan Rider")))
        .isEqualTo("switch 1, switch 3, end");
  }

  @Test
  void aKillIsJudgedByBaseAttackAgainstTheWeakestAttacker() {
    Position position = rival().monsters("Rider Titan").theirMonsters("Whelp Head:d Squire+100");

    assertThat(next(position.life(8000, 2000))).isEqualTo("attack 2 3");
    assertThat(next(position.life(8000, 2001))).isEqualTo("attack 1 1");
  }

  @Test
  void itBeatsAttackersAndThenDefendersEachWithItsWeakestWinner() {
    assertThat(
            acts(
                rival()
                    .monsters("Titan Squire Rider Head")
                    .theirMonsters("Golem:d Dryad Whelp God")))
        .isEqualTo("attack 3 3, attack 2 2, attack 1 1, switch 4, end");
  }

  @Test
  void itsStrongestAttacksEachFaceDownMonsterByChance() {
    Position position = chancing(25).monsters("Squire Rider").theirMonsters("Head:f");

    assertThat(ConsoleRival.overTurns(position, ConsoleFieldTest::next))
        .containsOnly("attack 2 1", "switch 1")
        .filteredOn("attack 2 1"::equals)
        .hasSizeBetween(71, 129);
    assertThat(acts(rival().monsters("Squire Rider").theirMonsters("Head:f Head:df")))
        .isEqualTo("attack 2 1, attack 1 2, end");
    assertThat(next(ConsoleRival.seer().monsters("Squire Rider").theirMonsters("Head:f")))
        .isEqualTo("attack 1 1");
  }
}
