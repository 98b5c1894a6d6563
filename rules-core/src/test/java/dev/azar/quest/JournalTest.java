package dev.azar.quest;

import static dev.azar.quest.Stories.COVE;
import static dev.azar.quest.Stories.quest;
import static dev.azar.quest.Stories.rules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Lists;
import com.google.common.math.StatsAccumulator;
import dev.azar.fishing.Angler;
import dev.azar.fishing.BaitBox;
import dev.azar.fishing.Catch;
import dev.azar.fishing.FishingRules;
import dev.azar.fishing.Gear;
import dev.azar.fishing.Meters;
import dev.azar.fishing.Mutation;
import dev.azar.fishing.Rarity;
import dev.azar.fishing.SmallWaters;
import dev.azar.fishing.Spot;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JournalTest {
  private static final FishingRules FISHING = new FishingRules(Stories.WATERS);

  @ParameterizedTest
  @CsvSource({
    "catch 30 fish, 1, 0, 1000",
    "catch 3 sardine, 1, 0, 4000",
    "catch 2 rare, 1, 0, 4000",
    "catch 2 rare, 1, 1950000, 4000",
    "catch 1 fish over 20 kg, 1, 0, 4000",
    "catch 1 epic, 1, 0, 4000",
    "catch 1 epic, 1, 1500000, 4000",
    "catch 2 tope-shark, 3, 0, 3000",
    "catch 1 legendary, 5, 0, 4000",
    "catch 1 old-man-driftwood, 5, 0, 2000",
    "deliver 1 brass-compass to ana, 1, 0, 2000"
  })
  void theEstimateForOneObjectiveAgreesWithSimulation(
      String objective, int level, int epicMeter, int trials) {
    QuestRules rules = rules(List.of(quest("a", "", objective)));
    QuestLog taken = rules.take(QuestLog.EMPTY, "a").orThrow().state();
    Gear gear = Gear.of(level, level);
    Meters meters = new Meters(epicMeter, 0, 0);
    Spot spot = FISHING.spot(COVE, gear);
    StatsAccumulator casts = new StatsAccumulator();
    for (int trial = 0; trial < trials; trial++) {
      Angler angler =
          Angler.of(0, 0, BaitBox.EMPTY, meters, Rng.of(1).fork(trial)).plusBait(level, 1_000_000);
      QuestLog log = taken;
      while (log.held("brass-compass") == 0 || !objective.startsWith("deliver")) {
        Step.Accepted<Angler, Catch> cast = spot.cast(angler).orThrow();
        Step.Accepted<QuestLog, QuestEvent> counted = rules.caught(log, COVE, cast.events().get(0));
        angler = cast.state();
        log = counted.state();
        if (counted.events().contains(new QuestEvent.Ready("a"))) {
          break;
        }
      }
      casts.add((double) angler.casts());
    }

    double estimate =
        new Journal(rules.quests(), FISHING, gear).entries(taken, meters).get(0).casts();

    assertThat(estimate)
        .isCloseTo(
            casts.mean(), within(3.29 * casts.sampleStandardDeviation() / Math.sqrt(trials)));
  }

  @Test
  void theCheapestComesFirstAndIslandsAddUp() {
    QuestRules rules =
        rules(
            List.of(
                quest("a", "", "catch 91 fish|catch 91 fish at frostfall"),
                quest("b", "", "catch 91 fish|catch 5 fish"),
                quest("c", "", "talk to ana")));
    QuestLog log = QuestLog.EMPTY;
    for (String id : List.of("a", "b", "c")) {
      log = rules.take(log, id).orThrow().state();
    }

    List<Journal.Entry> entries =
        new Journal(rules.quests(), FISHING, Gear.of(1, 1)).entries(log, Meters.EMPTY);

    // 91 casts in 100 bring a fish.
    assertThat(entries)
        .extracting(entry -> entry.quest() + " " + Math.round(entry.casts()))
        .containsExactly("c 0", "b 100", "a 200");
  }

  @Test
  void eachGoalSaysHowFarItIsAndWhereToGoNext() {
    Quest quest =
        quest(
            "a",
            "",
            "catch 92 fish|talk to ben|visit frostfall|deliver 3 brass-compass to ben|deliver 2 letter to ana");
    QuestRules rules = rules(List.of(quest));
    Journal journal = new Journal(rules.quests(), FISHING, Gear.of(1, 1));
    Function<QuestLog, List<String>> goals =
        log ->
            Lists.transform(
                journal.entry(log, quest, Meters.EMPTY).goals(),
                goal ->
                    (goal.done() + "/" + goal.needed() + (goal.met() ? " met " : " "))
                        + (goal.island()
                            + " "
                            + goal.person().orElse("-")
                            + " "
                            + Math.round(goal.casts())));
    QuestLog log = rules.take(QuestLog.EMPTY, "a").orThrow().state();
    log =
        rules
            .caught(
                log, COVE, new Catch.Fish("sardine", Rarity.COMMON, 50, Mutation.NONE, 1, false))
            .state();
    log = rules.give(log, new Gift(1, "brass-compass")).state();
    QuestLog stocked = rules.give(log, new Gift(4, "brass-compass")).state();

    // One cast in a hundred brings treasure.
    assertThat(goals.apply(log))
        .containsExactly(
            "1/92 driftwood-cove - 100",
            "0/1 frostfall ben 0",
            "0/1 frostfall - 0",
            "1/3 driftwood-cove - 200",
            "0/2 driftwood-cove ana 0");
    assertThat(goals.apply(stocked).get(3)).isEqualTo("3/3 frostfall ben 0");
    assertThat(goals.apply(rules.talked(stocked, "ben").state()).get(3))
        .isEqualTo("3/3 met frostfall - 0");
  }

  @ParameterizedTest
  @CsvSource({
    // A wait that pity cuts off at T fish is (1 - (1 - p)^T) / p of them.
    "catch 1 epic, 0, 0, 0, 0.0178, 113",
    "catch 1 epic, 1982200, 0, 0, 0.0178, 1",
    "catch 1 epic, 0, 1994400, 0, 0.0178, 2",
    "catch 1 legendary, 1982200, 0, 0, 0.0028, 715",
    "catch 1 legendary, 0, 1972000, 0, 0.0028, 10",
    "catch 1 old-man-driftwood, 0, 1972000, 0, 0.0003, 6667",
    "catch 1 old-man-driftwood, 0, 0, 1997000, 0.0003, 10"
  })
  void theWaitForOneFishUnderPityIsGeometricAndCutOff(
      String objective, int epic, int legendary, int mythic, double odds, int promised) {
    assertThat(estimate(FISHING, objective, new Meters(epic, legendary, mythic)))
        .isCloseTo((1 - Math.pow(1 - odds, promised)) / odds / 0.91, within(1e-6));
  }

  @Test
  void aFullMeterOfAnotherRarityIsNoHelpWithASpecies() {
    assertThat(estimate(FISHING, "catch 1 tope-shark", new Meters(0, 1_999_999, 1_999_999)))
        .isEqualTo(estimate(FISHING, "catch 1 tope-shark", Meters.EMPTY));
  }

  @Test
  void aForcedEpicIsTheWantedSpeciesByItsWeight() {
    // The meter forces the next fish. It is a tope shark if the roll is no better than epic, and
    // then two times in five; otherwise the wait starts afresh.
    double afresh = estimate(FISHING, "catch 1 tope-shark", Meters.EMPTY);

    assertThat(estimate(FISHING, "catch 1 tope-shark", new Meters(1_999_999, 0, 0)))
        .isCloseTo(1 / 0.91 + (1 - 0.9972 * 0.4) * afresh, within(1e-6));
  }

  @Test
  void withoutPityEachFishCostsItsMeanWait() {
    FishingRules natural = new FishingRules(SmallWaters.withoutPity());

    assertThat(estimate(natural, "catch 3 legendary", Meters.EMPTY))
        .isCloseTo(3 / 0.0028 / 0.91, within(1e-6));
    // The largest sardine, one size in a thousand, is the only one over 159 g.
    assertThat(estimate(natural, "catch 1 sardine over 159 g", Meters.EMPTY))
        .isCloseTo(1000 / (0.91 * 0.6622 * 0.3), within(1e-6));
  }

  @Test
  void eachEpicEmptiesTheMeterSoTheNextCostsAWholeWait() {
    double whole = (1 - Math.pow(1 - 0.0178, 113)) / 0.0178 / 0.91;

    assertThat(estimate(FISHING, "catch 3 epic", new Meters(1_982_200, 0, 0)))
        .isCloseTo(1 / 0.91 + 2 * whole, within(1e-6));
  }

  @Test
  void pityHardlyChangesTheWaitForACommonFishOfASize() {
    // With pity, 66.014% of fish are common.
    double mean = 1000 / (0.91 * 0.66014 * 0.3);

    assertThat(estimate(FISHING, "catch 1 sardine over 159 g", Meters.EMPTY))
        .isCloseTo(mean, within(mean / 1000));
  }

  private static double estimate(FishingRules fishing, String objective, Meters meters) {
    Quest quest = quest("a", "", objective);
    return new Journal(rules(List.of(quest)).quests(), fishing, Gear.of(1, 1))
        .entry(QuestLog.EMPTY, quest, meters)
        .casts();
  }
}
