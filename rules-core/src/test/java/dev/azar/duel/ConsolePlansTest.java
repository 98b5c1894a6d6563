package dev.azar.duel;

import static dev.azar.duel.SmallPack.CROWN;
import static dev.azar.duel.SmallPack.DRYAD;
import static dev.azar.duel.SmallPack.FAN;
import static dev.azar.duel.SmallPack.GOD;
import static dev.azar.duel.SmallPack.GOLEM;
import static dev.azar.duel.SmallPack.HEAD;
import static dev.azar.duel.SmallPack.HEAL;
import static dev.azar.duel.SmallPack.JAR;
import static dev.azar.duel.SmallPack.PEAKS;
import static dev.azar.duel.SmallPack.PIT;
import static dev.azar.duel.SmallPack.RIDER;
import static dev.azar.duel.SmallPack.RITE;
import static dev.azar.duel.SmallPack.SQUIRE;
import static dev.azar.duel.SmallPack.SWORD;
import static dev.azar.duel.SmallPack.WHELP;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Plans A, B and C of the console's rival. */
class ConsolePlansTest {

  private static final String FULL = "Fan:f Fan:f Fan:f Fan:f Fan:f";

  private static Position planA() {
    return ConsoleRival.with(ConsoleRival.PLAN_A);
  }

  private static Position planB() {
    return ConsoleRival.with(ConsoleRival.PLAN_B);
  }

  private static Position planC() {
    return ConsoleRival.with(ConsoleRival.PLAN_C);
  }

  private static Position shallow() {
    return ConsoleRival.with(ConsoleRival.PLAN_A, ConsoleRival.PLAN_A, 1, 100);
  }

  private static String play(Position position) {
    return position.playOf(DuelGame.RIVAL);
  }

  @Test
  void planAFusesInTheWindowOnlyFromDepthTwo() {
    assertThat(play(planA().hand(GOLEM, SQUIRE, WHELP)))
        .isEqualTo("pick 2, pick 3, pick 1, place 1");
    assertThat(play(shallow().hand(SQUIRE, WHELP))).isEqualTo("pick 2, place 1 down");
    assertThat(play(shallow().monsters("Squire").hand(DRYAD, WHELP))).isEqualTo("pick 2, place 1");
  }

  @Test
  void aLowDeckGivesDepthOne() {
    assertThat(play(planA().hand(SQUIRE, WHELP).cards(16))).isEqualTo("pick 1, pick 2, place 1");
    assertThat(play(planA().hand(SQUIRE, WHELP).cards(15))).isEqualTo("pick 2, place 1 down");
    assertThat(play(planB().monsters("- - Squire").hand(WHELP, GOLEM).cards(15)))
        .isEqualTo("pick 2, place 1 down");
  }

  @Test
  void planANeverAddsTheCardWhoseSlotIsTheZonesNumber() {
    assertThat(play(planA().monsters("- Rider").hand(GOLEM))).isEqualTo("pick 1, place 2");
    assertThat(play(planA().monsters("Rider").hand(GOLEM))).isEqualTo("pick 1, place 2 down");
    assertThat(play(planA().monsters("- Squire").hand(WHELP, GOLEM)))
        .isEqualTo("pick 2, place 1 down");
  }

  @Test
  void anEquipAddsNothingAndCannotFollowItsMonster() {
    assertThat(play(planA().hand(CROWN, WHELP))).isEqualTo("pick 2, place 1 down");
    assertThat(play(planA().monsters("- Rider").hand(CROWN))).isEqualTo("pick 2, place 1 down");
  }

  @Test
  void anEquipThatComesFirstIsAStep() {
    DuelGame game =
        new DuelGame(
            SmallPack.builder()
                .addFusions(SmallPack.fusion(HEAD, HEAL, CROWN))
                .consoleRules(true)
                .build());
    Duel duel = planB().life(1, 8000).monsters("Head").hand(HEAL, WHELP).duel();

    assertThat(game.rival().play(game.rules().view(duel, duel.mover())))
        .isEqualTo(new Play(Picks.of(0, 1), new DuelAction.Place(0, 0, false)));
  }

  @Test
  void theShorterOfEqualResultsWinsAndThenTheFirst() {
    assertThat(play(planA().hand(SQUIRE, WHELP, RIDER))).isEqualTo("pick 3, place 1 down");
    assertThat(play(planA().monsters("- - Squire").hand(SQUIRE, WHELP)))
        .isEqualTo("pick 2, place 3");
  }

  @Test
  void aFieldMonsterAloneCountsItsModifier() {
    assertThat(play(planA().monsters("Head+1900").hand(SQUIRE, WHELP)))
        .isEqualTo("pick 2, place 2 down");
    assertThat(play(planA().monsters("Head+1899").hand(SQUIRE, WHELP)))
        .isEqualTo("pick 1, pick 2, place 2");
  }

  @Test
  void ifAFieldMonsterIsBestItPlaysATerrainOrAMonsterOrAnyCard() {
    assertThat(play(planA().monsters("Rider").hand(PEAKS))).isEqualTo("pick 1, cast");
    assertThat(play(planA().monsters("Rider").terrain(1).hand(PEAKS)))
        .isEqualTo("pick 2, place 2 down");
    assertThat(play(planA().monsters("Titan").hand(PEAKS))).isEqualTo("pick 2, place 2 down");
    assertThat(
            ConsoleRival.overTurns(
                planA().monsters("Titan").hand(HEAL, FAN, RITE, JAR, SWORD),
                ConsolePlansTest::play))
        .containsOnly(
            "pick 1, set 1", "pick 2, set 1", "pick 3, set 1", "pick 4, set 1", "pick 5, set 1");
  }

  @Test
  void withNoMonsterAtAllPlanAIsPlanC() {
    assertThat(play(planA().hand(HEAL, RITE, SWORD, FAN, JAR))).isEqualTo("pick 4, set 1");
  }

  @Test
  void planBTakesTheWeakestMonsterWhoseBestChainAddsTwoCards() {
    assertThat(play(planB().monsters("Whelp Head Squire").hand(SQUIRE, GOLEM, WHELP, GOD)))
        .isEqualTo("pick 3, pick 2, place 3");
    assertThat(play(planB().monsters("Squire+9000").hand(WHELP, GOLEM)))
        .isEqualTo("pick 1, pick 2, place 1");
  }

  @Test
  void inPlanBABestChainOfOneCardIsAFailure() {
    assertThat(play(planB().monsters("Squire").hand(GOD, WHELP))).isEqualTo("pick 1, place 2 down");
    assertThat(play(planB().monsters("Rider Squire+2000").hand(GOLEM, WHELP)))
        .isEqualTo("pick 2, pick 1, place 2");
  }

  @Test
  void planCSetsATrapOrAnEquipOrMagicOrARitualOrElseAMonster() {
    assertThat(play(planC().hand(RITE, HEAL, SWORD, FAN, PIT))).isEqualTo("pick 4, set 1");
    assertThat(play(planC().backRow("Fan:f").hand(RITE, HEAL, SWORD))).isEqualTo("pick 3, set 2");
    assertThat(play(planC().hand(RITE, HEAL))).isEqualTo("pick 2, set 1");
    assertThat(play(planC().hand(RITE))).isEqualTo("pick 1, set 1");
    assertThat(play(planC().hand(SQUIRE, WHELP))).isEqualTo("pick 2, place 1 down");
  }

  @Test
  void withAFullBackRowPlanCEquipsOrReplacesOrPassesOver() {
    assertThat(play(planC().backRow(FULL).monsters("Head Squire God").hand(SWORD)))
        .isEqualTo("pick 1, place 2");
    assertThat(play(planC().backRow(FULL).monsters("Titan Whelp Head").hand(SWORD)))
        .isEqualTo("pick 1, place 3");
    assertThat(play(planC().backRow(FULL).hand(SWORD, HEAL, RITE)))
        .isEqualTo("pick 4, place 1 down");
    assertThat(ConsoleRival.overTurns(planC().backRow(FULL).hand(PIT), ConsolePlansTest::play))
        .containsOnly(
            "pick 1, set 1", "pick 1, set 2", "pick 1, set 3", "pick 1, set 4", "pick 1, set 5");
  }

  @Test
  void onAFullFieldAMonsterGoesFaceDownOntoItsWeakest() {
    assertThat(play(planA().monsters("Dryad Dryad Head Head Dryad").hand(GOD)))
        .isEqualTo("pick 1, place 3 down");
  }
}
