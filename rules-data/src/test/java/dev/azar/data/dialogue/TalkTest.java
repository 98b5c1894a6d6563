package dev.azar.data.dialogue;

import static dev.azar.data.quest.Stories.code;
import static dev.azar.data.quest.Stories.quest;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.azar.data.InputFile;
import dev.azar.data.pack.Documents;
import dev.azar.data.quest.Stories;
import dev.azar.dialogue.Conversation;
import dev.azar.dialogue.DialogueEvent;
import dev.azar.dialogue.DialoguePack;
import dev.azar.dialogue.DialogueRules;
import dev.azar.dialogue.Standing;
import dev.azar.quest.Gift;
import dev.azar.quest.QuestEvent;
import dev.azar.quest.QuestLog;
import dev.azar.quest.QuestRules;
import dev.azar.script.Choice;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Opening and leaving a conversation, and what it knows of the player's quests. */
class TalkTest {
  private static final QuestRules QUESTS =
      Stories.rules(List.of(quest("hello", "", "talk to ben")));

  private static DialoguePack said(String person, String transcript) {
    return Transcript.read(person, InputFile.ofText(person + ".txt", transcript));
  }

  private static DialogueRules ana(String transcript) {
    return new DialogueRules(said("ana", transcript), QUESTS);
  }

  @Test
  void oneConversationIsOpenAtATimeAndEachMessageMovesTheTurn() {
    DialogueRules rules = ana("* Bye. -> end");
    Standing talking = rules.open(Standing.NEW, 0, "ana").orThrow().state();
    var left = rules.walkAway(talking, 1).orThrow();

    assertThat(
            List.of(
                rules.open(Standing.NEW, 0, "zed"),
                rules.open(talking, 1, "ben"),
                rules.walkAway(talking, 0),
                rules.choose(talking, 1, "stay"),
                rules.walkAway(left.state(), 2),
                rules.choose(left.state(), 2, "leave")))
        .map(step -> code(step))
        .containsExactly(
            "dialogue.no-such-person",
            "dialogue.busy",
            "dialogue.stale",
            "script.not-offered",
            "dialogue.not-talking",
            "dialogue.not-talking");
    assertThat(left.events()).containsExactly(new DialogueEvent.Parted("ana"));
  }

  @Test
  void talkingToSomeoneWithNothingToSayStillCountsForAQuest() {
    Standing sent = Standing.NEW.with(QUESTS.take(QuestLog.EMPTY, "hello").orThrow().state());

    assertThat(ana("Hi.").open(sent, 0, "ben").orThrow().events())
        .containsExactly(
            new DialogueEvent.Progressed(new QuestEvent.Ready("hello")),
            new DialogueEvent.Parted("ben"));
  }

  @Test
  void theFactsFollowAQuestFromOpenToDone() {
    DialogueRules rules =
        ana(
            """
            * A. -> end [id open] [if open:hello]
            * B. -> end [id active] [if active:hello]
            * C. -> end [id ready] [if ready:hello]
            * D. -> end [id done] [if done:hello]
            * E. -> end [id two] [if has:letter >= 2]
            * Bye. -> end
            """);
    QuestLog taken = QUESTS.take(QuestLog.EMPTY, "hello").orThrow().state();
    QuestLog ready = QUESTS.talked(taken, "ben").state();
    QuestLog done = QUESTS.finish(ready, "hello").orThrow().state();

    assertThat(
            List.of(
                QuestLog.EMPTY,
                QUESTS.give(taken, new Gift(1, "letter")).state(),
                ready,
                QUESTS.give(done, new Gift(2, "letter")).state()))
        .map(log -> rules.open(Standing.NEW.with(log), 0, "ana").orThrow().state())
        .map(standing -> String.join(" ", Lists.transform(rules.offered(standing), Choice::id)))
        .containsExactly("open leave", "active leave", "active ready leave", "done two leave");
  }

  @Test
  void anEffectThatCannotBeDoneIsPassedOver() {
    assertThat(
            ana("[finish hello] [set met] [start hello]")
                .open(Standing.NEW, 0, "ana")
                .orThrow()
                .events())
        .containsExactly(
            new DialogueEvent.Progressed(new QuestEvent.Taken("hello")),
            new DialogueEvent.Parted("ana"));
  }

  @Test
  void layersStayAsTheyWereWhenTheConversationOpened() {
    DialogueRules rules =
        ana(
            """
            * Hello. -> start [id greet] [set met]
            * Bye. -> end
            === friends if met
            == + start
            * Tea? -> end [id tea]
            """);
    Standing greeted =
        rules
            .choose(rules.open(Standing.NEW, 0, "ana").orThrow().state(), 1, "greet")
            .orThrow()
            .state();
    Standing again =
        rules.open(rules.walkAway(greeted, 2).orThrow().state(), 3, "ana").orThrow().state();

    assertThat(rules.offered(greeted)).map(Choice::id).containsExactly("greet", "leave");
    assertThat(rules.offered(again)).map(Choice::id).containsExactly("tea", "greet", "leave");
  }

  @Test
  void aLayersOwnConditionAndChoicesAreCheckedToo() {
    assertThatThrownBy(
            () ->
                ana(
                    "* Bye. -> end\n=== more if has:leter\n== + start\n* Hi. -> end [id hi] [give some]"))
        .hasMessageContainingAll(
            "layers[0].when: there is no item \"leter\". Did you mean \"letter\"?",
            "layers[0].choices.start: \"some\" is no gift");
  }

  @Test
  void aConversationNeedsAPersonAndASceneAndComesOnce() {
    Conversation zed = said("zed", "Hi.").conversations().get(0);

    assertThatThrownBy(
            () ->
                new DialogueRules(
                    new DialoguePack(ImmutableList.of(zed, zed), ImmutableList.of()), QUESTS))
        .hasMessageContainingAll(
            "conversations[0].id: there is no person \"zed\"",
            "conversations[1].id: \"zed\" is used twice");
    assertThatThrownBy(() -> new Conversation("ana", ImmutableList.of()))
        .hasMessageContaining("ana has nothing to say");
  }

  @Test
  void brokenLinksThatWereWrittenInYamlAreFound() {
    DialoguePack pack =
        Documents.read(
            InputFile.ofText(
                "talk.yaml",
                """
                conversations:
                  - {id: ana, scenes: [{id: start}]}
                  - {id: ben, scenes: [{id: start, next: [nowhere]}]}
                layers:
                  - {id: one, conversation: ana, when: always, start: lost}
                  - {id: two, conversation: ana, when: always, choices: {gone: [{id: a, to: end}]}}
                """),
            DialoguePack.class);

    assertThatThrownBy(() -> new DialogueRules(pack, QUESTS))
        .hasMessageContainingAll(
            "layers[0]: in the layer one, there is no scene \"lost\"",
            "layers[1].choices.gone: there is no scene \"gone\" to add to.",
            "conversations[1].scenes[0]",
            "there is no scene \"nowhere\"")
        .hasMessageNotContaining("under one");
  }

  @Test
  void aFlagMayBeSetByALayerAloneButAQuestMustExist() {
    String transcript =
        "* Bye. -> end\n* Hi. -> end [id hi] [if met]\n=== more if done:hullo\n== + start\n* Tea? -> end [id tea] [set met]";

    assertThatThrownBy(() -> ana(transcript))
        .hasMessage("layers[0].when: there is no quest \"hullo\". Did you mean \"hello\"?");
  }

  @Test
  void tenLayersAreTriedInEveryCombinationAndATrapIsReportedOnce() {
    StringBuilder transcript = new StringBuilder();
    for (int i = 0; i < 3; i++) {
      transcript.append("* Out. -> end [id out" + i + "]\n");
    }
    for (int i = 0; i < 10; i++) {
      // Each of the first three layers closes one of the three exits.
      transcript.append(
          "=== l" + i + " if done:hello\n== + start\n* In. -> start [id out" + i + "]\n");
    }

    assertThatThrownBy(() -> ana(transcript.toString()))
        .hasMessageStartingWith("layers[2]: under l0 and l1 and l2, there is no way to the end")
        .hasMessageNotContaining("\n");
  }
}
