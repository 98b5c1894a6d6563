package dev.azar.data.quest;

import static dev.azar.data.quest.Stories.COVE;
import static dev.azar.data.quest.Stories.quest;
import static dev.azar.data.quest.Stories.rules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.math.StatsAccumulator;
import dev.azar.fishing.Angler;
import dev.azar.fishing.BaitBox;
import dev.azar.fishing.Catch;
import dev.azar.fishing.FishingRules;
import dev.azar.fishing.Gear;
import dev.azar.fishing.Meters;
import dev.azar.fishing.Spot;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.quest.Journal;
import dev.azar.quest.QuestEvent;
import dev.azar.quest.QuestLog;
import dev.azar.quest.QuestRules;
import java.util.List;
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
}
