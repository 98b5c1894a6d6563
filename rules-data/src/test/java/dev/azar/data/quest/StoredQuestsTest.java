package dev.azar.data.quest;

import static dev.azar.data.quest.Stories.quest;
import static dev.azar.data.quest.Stories.rules;
import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.Json;
import dev.azar.quest.Quest;
import dev.azar.quest.QuestLog;
import dev.azar.quest.Quests;
import dev.azar.quest.Quests.Status;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StoredQuestsTest {
  @Test
  void objectivesAreStoredAsTheirText() {
    Quest quest = quest("a", "", "Catch 2 herring over 0.25kg at frostfall|talk to ana");

    assertThat(Json.write(quest.objectives()))
        .isEqualTo("[\"catch 2 herring over 250 g at frostfall\",\"talk to ana\"]");
    assertThat(Json.read(Json.write(quest), Quest.class)).isEqualTo(quest);
  }

  @Test
  void aSavedLogNamesItsCountersByWhatTheyCount() {
    Quests quests =
        rules(
                List.of(
                    quest(
                        "a",
                        "",
                        "catch 9 rare over 2 kg|talk to ana|visit frostfall|deliver 2 letter to ben")))
            .quests();
    QuestLog log =
        Json.read(
            """
            {"counters":{"catch:driftwood-cove:rare:2000":7,"talk:ana":5,"visit:frostfall":1,
                         "deliver:a:letter:ben":2},
             "taken":{"a":{"catch:driftwood-cove:rare:2000":3,"talk:ana":1}},
             "done":["b"],"bag":{"letter":6}}
            """,
            QuestLog.class);

    assertThat(IntStream.range(0, 4).map(i -> quests.progress(log, "a", i)))
        .containsExactly(4, 1, 1, 2);
    assertThat(quests.status(log, "b")).isEqualTo(Status.DONE);
    assertThat(log.held("letter")).isEqualTo(6);
  }
}
