package dev.azar.duel;

import static dev.azar.duel.SmallPack.BLAZE;
import static dev.azar.duel.SmallPack.BURN;
import static dev.azar.duel.SmallPack.CHASM;
import static dev.azar.duel.SmallPack.CRUSH;
import static dev.azar.duel.SmallPack.CURSE;
import static dev.azar.duel.SmallPack.DECOY;
import static dev.azar.duel.SmallPack.DRYAD;
import static dev.azar.duel.SmallPack.DUSTER;
import static dev.azar.duel.SmallPack.FAN;
import static dev.azar.duel.SmallPack.GOD;
import static dev.azar.duel.SmallPack.GOLEM;
import static dev.azar.duel.SmallPack.HOLE;
import static dev.azar.duel.SmallPack.JAR;
import static dev.azar.duel.SmallPack.PEAKS;
import static dev.azar.duel.SmallPack.PIT;
import static dev.azar.duel.SmallPack.RUIN;
import static dev.azar.duel.SmallPack.SQUIRE;
import static dev.azar.duel.SmallPack.STORM;
import static dev.azar.duel.SmallPack.SWORDS;
import static dev.azar.duel.SmallPack.TITAN;
import static dev.azar.duel.SmallPack.WHELP;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The rules by which the console's rival chooses between a card and a plan. */
class ConsolePlayTest {

  private static Position planA() {
    return ConsoleRival.with(ConsoleRival.PLAN_A);
  }

  /** Its plan shows: when dominant it sets the Pit, and else it plays the Squire. */
  private static Position planCIfDominant() {
    return ConsoleRival.with(ConsoleRival.PLAN_C, ConsoleRival.PLAN_A, 1, 100).hand(SQUIRE, PIT);
  }

  private static String play(Position position) {
    return position.playOf(DuelGame.RIVAL);
  }

  /** The first card of its play against a Titan, with 30 cards in its deck. */
  private static int answer(int... cards) {
    return picked(planA().theirMonsters("Titan").hand(cards));
  }

  private static int picked(Position position) {
    DuelView view = position.view(position.duel().mover());
    return view.hand().get(position.game().rival().play(view).picks().get(0));
  }

  @Test
  void theSmallestBurnThatKillsComesFirstUnlessThePlayerHasABackRow() {
    assertThat(play(planA().life(8000, 500).hand(TITAN, BLAZE, BURN))).isEqualTo("pick 3, cast");
    assertThat(play(planA().life(8000, 501).hand(TITAN, BLAZE, BURN))).isEqualTo("pick 2, cast");
    assertThat(picked(planA().life(8000, 500).theirBackRow("Sword:f").hand(TITAN, BURN)))
        .isEqualTo(TITAN);
    assertThat(picked(ConsoleRival.seer().life(8000, 500).hand(PEAKS, BURN))).isEqualTo(BURN);
  }

  @Test
  void itRestoresItsHomeTerrainFromItsWindow() {
    Position position = ConsoleRival.seer().hand(TITAN, 6, 6, 6, 6, 6, 6, PEAKS);

    assertThat(play(position)).isEqualTo("pick 8, cast");
    assertThat(picked(position.terrain(1))).isEqualTo(TITAN);
  }

  @Test
  void itIsAheadWithNoMonsterInSightOrWithOneStrictlyAbove() {
    assertThat(picked(planA().hand(STORM))).isEqualTo(DRYAD);
    assertThat(picked(planA().hand(STORM).theirMonsters("Titan:f"))).isEqualTo(DRYAD);
    assertThat(picked(ConsoleRival.seer().hand(STORM).theirMonsters("Titan:f"))).isEqualTo(STORM);
    assertThat(picked(planA().hand(STORM).monsters("Titan").theirMonsters("Rider")))
        .isEqualTo(DRYAD);
    assertThat(picked(planA().hand(STORM).monsters("Golem").theirMonsters("Rider")))
        .isEqualTo(STORM);
  }

  @Test
  void monstersAreChosenByPowerAndComparedByBasePowerWithTheTerrain() {
    assertThat(picked(planA().hand(STORM).monsters("Titan Head+5000").theirMonsters("Whelp")))
        .isEqualTo(STORM);
    assertThat(picked(planA().hand(STORM).theirMonsters("Titan Head+5000"))).isEqualTo(DRYAD);
    assertThat(picked(planA().hand(STORM).theirMonsters("Titan Head+2900"))).isEqualTo(STORM);
    assertThat(picked(planA().hand(STORM).monsters("Rider").theirMonsters("Golem").terrain(1)))
        .isEqualTo(DRYAD);
  }

  @Test
  void whenAheadItClearsAnOccupiedBackRowByChance() {
    Position position =
        ConsoleRival.with(ConsoleRival.PLAN_A, ConsoleRival.PLAN_A, 2, 25).hand(TITAN, DUSTER);

    assertThat(ConsoleRival.overTurns(position, ConsolePlayTest::play))
        .doesNotContain("pick 2, cast");
    assertThat(ConsoleRival.overTurns(position.theirBackRow("Pit:f"), ConsolePlayTest::play))
        .filteredOn("pick 2, cast"::equals)
        .hasSizeBetween(71, 129);
  }

  @Test
  void belowLowLifeItTakesPlanB() {
    Position position =
        ConsoleRival.with(ConsoleRival.PLAN_C).monsters("Squire").hand(WHELP, GOLEM, PIT);

    assertThat(play(position.life(1999, 8000))).isEqualTo("pick 1, pick 2, place 1");
    assertThat(play(position.life(2000, 8000))).isEqualTo("pick 3, set 1");
  }

  @Test
  void itIsDominantWithNoMonsterOrIfItsWeakestMatches() {
    assertThat(picked(planCIfDominant())).isEqualTo(PIT);
    assertThat(picked(planCIfDominant().monsters("Titan Dryad").theirMonsters("Squire+900")))
        .isEqualTo(PIT);
    assertThat(picked(planCIfDominant().monsters("Titan Head").theirMonsters("Squire")))
        .isEqualTo(SQUIRE);
  }

  @Test
  void plansAreRolledByTheirOdds() {
    Position position =
        ConsoleRival.with(ImmutableList.of(50, 25, 25))
            .monsters("Squire")
            .hand(WHELP, GOLEM, PIT, GOD);
    List<String> plays = ConsoleRival.overTurns(position, ConsolePlayTest::play);

    assertThat(plays).filteredOn("pick 4, place 2 down"::equals).hasSizeBetween(167, 233);
    assertThat(plays).filteredOn("pick 1, pick 2, place 1"::equals).hasSizeBetween(71, 129);
    assertThat(plays).filteredOn("pick 3, set 1"::equals).hasSizeBetween(71, 129);
  }

  @Test
  void whenBehindAMonsterThatMatchesComesFirstAndThenPatience() {
    assertThat(answer(STORM, TITAN)).isEqualTo(TITAN);
    assertThat(picked(planA().theirMonsters("Titan").hand(STORM).cards(38))).isEqualTo(DRYAD);
    assertThat(picked(planA().theirMonsters("Titan").hand(STORM).cards(37))).isEqualTo(STORM);
  }

  @Test
  void whenBehindItsAnswersComeInOrder() {
    assertThat(picked(planA().theirMonsters("Rider").hand(CURSE, JAR))).isEqualTo(JAR);
    assertThat(answer(JAR, STORM, CRUSH, CURSE)).isEqualTo(CURSE);
    assertThat(answer(RUIN, STORM, CRUSH)).isEqualTo(CRUSH);
    assertThat(answer(RUIN, STORM)).isEqualTo(STORM);
    assertThat(answer(DECOY, PIT, RUIN, CHASM)).isEqualTo(RUIN);
    assertThat(answer(DECOY, PIT)).isEqualTo(PIT);
    assertThat(answer(SWORDS, DECOY)).isEqualTo(DECOY);
    assertThat(answer(HOLE, SWORDS)).isEqualTo(SWORDS);
    assertThat(answer(FAN, HOLE)).isEqualTo(HOLE);
    assertThat(answer(FAN, JAR)).isEqualTo(DRYAD);
  }

  @Test
  void anAnswerNeedsItsCondition() {
    assertThat(picked(planA().theirMonsters("Golem").hand(CRUSH, STORM))).isEqualTo(STORM);
    assertThat(picked(planA().theirMonsters("Titan").swords(0, 1).hand(SWORDS))).isEqualTo(DRYAD);
    assertThat(picked(planA().monsters("Head").theirMonsters("Titan").hand(HOLE))).isEqualTo(DRYAD);
    assertThat(picked(planA().monsters("Head").theirMonsters("Titan Head:f").hand(HOLE)))
        .isEqualTo(HOLE);
  }

  @Test
  void theWeakerCurseComesFirst() {
    Card hex = SmallPack.other(34, "Hex", new CardEffect.Curse(1000));
    DuelGame game = new DuelGame(SmallPack.builder().addCards(hex).consoleRules(true).build());
    Duel duel = planA().theirMonsters("Titan").hand(hex.id(), CURSE).duel();

    assertThat(game.rival().play(game.rules().view(duel, duel.mover()))).isEqualTo(BotView.cast(1));
  }
}
