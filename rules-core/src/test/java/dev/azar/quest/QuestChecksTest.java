package dev.azar.quest;

import static dev.azar.quest.Stories.COVE;
import static dev.azar.quest.Stories.WATERS;
import static dev.azar.quest.Stories.quest;
import static dev.azar.quest.Stories.rules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.azar.fishing.Bites;
import dev.azar.fishing.FishingPack;
import dev.azar.fishing.RarityRung;
import dev.azar.kernel.InvalidValueException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuestChecksTest {
  private static List<String> faults(QuestPack pack, FishingPack waters) {
    try {
      Quests.of(pack, waters);
      return List.of();
    } catch (InvalidValueException e) {
      return Lists.transform(e.faults(), Object::toString);
    }
  }

  @Test
  void everyUnknownNameIsListedAtItsPlace() {
    Quest lost =
        new Quest(
            "a",
            "",
            "nobody",
            "mars",
            ImmutableList.of("zzz"),
            ImmutableList.of(Objective.parse("catch 1 fish")),
            ImmutableList.of(new Gift(1, "shrimps")),
            "",
            "",
            false);
    QuestPack pack =
        new QuestPack(
            ImmutableList.of(new Person("ana", "Ana", COVE), new Person("ben", "Ben", "venus")),
            ImmutableList.of(lost, quest("a", "", "visit pluto|deliver 1 coins to zed")),
            ImmutableMap.of(Slot.HUNT, 0),
            ImmutableList.of("letter", "coins", "squid"),
            ImmutableMap.of(COVE, ImmutableList.of(), "moon", ImmutableList.of("yyy")));

    assertThat(faults(pack, WATERS))
        .map(fault -> fault.replaceFirst("\\. .*|\\.$", ""))
        .containsExactly(
            "slots.hunt: must be from 1 to 10000, but is 0",
            "people[1].island: there is no island \"venus\"",
            "items[1]: a gift of \"coins\" means coins or a bait",
            "items[2]: a gift of \"squid\" means coins or a bait",
            "crossings.driftwood-cove: players start at driftwood-cove, so it cannot be closed",
            "crossings.moon: there is no island \"moon\"",
            "crossings.moon: there is no quest \"yyy\"",
            "quests[0].giver: there is no person \"nobody\"",
            "quests[0].island: there is no island \"mars\"",
            "quests[0].prerequisites: there is no quest \"zzz\"",
            "quests[0].rewards: \"shrimps\" is not coins, a bait or one of the items",
            "quests[1].id: \"a\" is used twice",
            "quests[1].objectives[0]: there is no island \"pluto\"",
            "quests[1].objectives[1]: there is no person \"zed\"");
    assertThat(rules(List.of()).quests().faultOf(new Gift(1, "shrimps")).orElseThrow())
        .endsWith("Did you mean \"Shrimp\"?");
  }

  @Test
  void whatHasNoOddsCannotBeAskedFor() {
    QuestPack pack =
        rules(
                List.of(
                    quest(
                        "a",
                        "",
                        "catch 1 sardine|catch 1 turbot|catch 1 sea-bass|deliver 1 brass-compass to ana")))
            .quests()
            .pack();
    FishingPack barren =
        new FishingPack.Builder()
            .from(WATERS)
            .bites(new Bites(0, 0))
            .rarityLadder(List.of(new RarityRung(0, 999_997, 0, 1, 1, 1)))
            .build();

    assertThat(faults(pack, barren))
        .containsExactly(
            "quests[0].objectives[0]: \"catch 1 sardine\" cannot be met at driftwood-cove: its rarity has no odds.",
            "quests[0].objectives[1]: \"catch 1 turbot\" cannot be met at driftwood-cove: its rarity has no odds.",
            "quests[0].objectives[3]: no brass-compass can be fished up at driftwood-cove, where the quest is set.");
  }

  @Test
  void aSizeThatNoFishOfTheIslandReachesIsAFault() {
    assertThatThrownBy(() -> rules(List.of(quest("a", "", "catch 1 fish over 400 kg"))))
        .hasMessageEndingWith(
            "\"catch 1 fish over 400 kg\" cannot be met at driftwood-cove: the heaviest there is 400000 g.");
  }

  @ParameterizedTest
  @CsvSource({"5, q5.", "7, q5 and 2 more."})
  void fiveOfTheQuestsBehindACycleAreNamed(int behind, String ending) {
    List<Quest> quests =
        IntStream.rangeClosed(0, behind)
            .mapToObj(i -> quest("q" + i, "q0", "talk to ana"))
            .toList();

    assertThatThrownBy(() -> rules(quests))
        .hasMessageEndingWith(
            "quests[1].prerequisites: unreachable, behind a cycle: q1, q2, q3, q4, " + ending);
  }

  @Test
  void aQuestNeedsAnIdAndAnObjectiveAndAGiftANumber() {
    assertThatThrownBy(() -> quest("a b", "", ""))
        .hasMessageContainingAll("is no id", "asks for nothing");
    assertThatThrownBy(() -> Gift.parse("coins")).hasMessageContaining("is no gift");
    assertThatThrownBy(() -> Gift.parse("0 coins")).hasMessageContaining("is nothing");
  }

  @Test
  void aChartShowsOnlyTheIslandsThatItIsAskedFor() {
    Quests quests =
        rules(List.of(quest("a", "", "talk to ana"), quest("b", "a", "talk to ana")), "b")
            .quests()
            .disabling(ImmutableSet.of("a"));

    assertThat(QuestChart.of(quests, List.of(COVE, "frostfall")))
        .isEqualTo(
            """
            flowchart TD
              subgraph i0["Driftwood Cove"]
                q0["a"]
                q1["b"]
              end
              subgraph i1["Frostfall"]
              end
              style q0 stroke-dasharray: 4
              q0 --> q1
              q1 -.-> i1
            """);
    assertThat(QuestChart.of(quests, List.of("frostfall")))
        .isEqualTo("flowchart TD\n  subgraph i0[\"Frostfall\"]\n  end\n");
  }

  @Test
  void aCycleIsListedAlongWithUnknownNamesOfWhichFiftyGetASuggestion() {
    List<Quest> quests =
        IntStream.range(0, 60).mapToObj(i -> quest("q" + i, "q0", "talk to anna")).toList();

    assertThatThrownBy(() -> rules(quests))
        .hasMessageContaining("cycle: q0 -> q0.")
        .satisfies(
            e ->
                assertThat(e.getMessage().lines())
                    .filteredOn(line -> line.contains("Did you mean"))
                    .hasSize(50));
  }
}
