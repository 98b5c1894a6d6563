package dev.azar.dialogue;

import static dev.azar.dialogue.Talks.adding;
import static dev.azar.dialogue.Talks.says;
import static dev.azar.dialogue.Talks.talk;
import static dev.azar.quest.Stories.code;
import static dev.azar.quest.Stories.quest;
import static dev.azar.script.Scenes.asks;
import static dev.azar.script.Scenes.choice;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.azar.quest.Gift;
import dev.azar.quest.QuestEvent;
import dev.azar.quest.QuestLog;
import dev.azar.quest.QuestRules;
import dev.azar.quest.Stories;
import dev.azar.script.Choice;
import dev.azar.script.Scene;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Opening and leaving a conversation, and what it knows of the player's quests. */
class TalkTest {
  private static final QuestRules QUESTS =
      Stories.rules(List.of(quest("hello", "", "talk to ben")));

  private static final Choice BYE = choice("leave", "end");

  private static DialogueRules ana(Scene start, Layer... layers) {
    return new DialogueRules(talk("ana", List.of(start), layers), QUESTS);
  }

  @Test
  void oneConversationIsOpenAtATimeAndEachMessageMovesTheTurn() {
    DialogueRules rules = ana(asks("start", BYE));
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

    assertThat(ana(says("Hi.", asks("start"))).open(sent, 0, "ben").orThrow().events())
        .containsExactly(
            new DialogueEvent.Progressed(new QuestEvent.Ready("hello")),
            new DialogueEvent.Parted("ben"));
  }

  @Test
  void theFactsFollowAQuestFromOpenToDone() {
    DialogueRules rules =
        ana(
            asks(
                "start",
                choice("open", "end if open:hello"),
                choice("active", "end if active:hello"),
                choice("ready", "end if ready:hello"),
                choice("done", "end if done:hello"),
                choice("two", "end if has:letter >= 2"),
                BYE));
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
            ana(says("", asks("start"), "finish hello", "set met", "start hello"))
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
            asks("start", choice("greet", "start", "set met"), BYE),
            adding("friends", "met", choice("tea", "end")));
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
                    asks("start", BYE),
                    adding("more", "has:leter", choice("hi", "end", "give some"))))
        .hasMessageContainingAll(
            "layers[0].when: there is no item \"leter\". Did you mean \"letter\"?",
            "layers[0].choices.start: \"some\" is no gift");
  }

  @Test
  void aConversationNeedsAPersonAndASceneAndComesOnce() {
    Conversation zed = new Conversation("zed", ImmutableList.of(says("Hi.", asks("start"))));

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
  void aFlagMayBeSetByALayerAloneButAQuestMustExist() {
    Scene start = asks("start", BYE, choice("hi", "end if met"));
    Layer more = adding("more", "done:hullo", choice("tea", "end", "set met"));

    assertThatThrownBy(() -> ana(start, more))
        .hasMessage("layers[0].when: there is no quest \"hullo\". Did you mean \"hello\"?");
  }

  @Test
  void tenLayersAreTriedInEveryCombinationAndATrapIsReportedOnce() {
    Scene start =
        asks("start", choice("out0", "end"), choice("out1", "end"), choice("out2", "end"));
    // Each of the first three layers closes one of the three exits.
    Layer[] layers =
        IntStream.range(0, 10)
            .mapToObj(i -> adding("l" + i, "done:hello", choice("out" + i, "start")))
            .toArray(Layer[]::new);

    assertThatThrownBy(() -> ana(start, layers))
        .hasMessageStartingWith("layers[2]: under l0 and l1 and l2, there is no way to the end")
        .hasMessageNotContaining("\n");
  }
}
