package dev.azar.dialogue;

import static dev.azar.dialogue.Talks.adding;
import static dev.azar.dialogue.Talks.replacing;
import static dev.azar.dialogue.Talks.says;
import static dev.azar.dialogue.Talks.talk;
import static dev.azar.dialogue.Talks.worded;
import static dev.azar.quest.Stories.code;
import static dev.azar.quest.Stories.quest;
import static dev.azar.script.Scenes.asks;
import static dev.azar.script.Scenes.choice;
import static dev.azar.script.Scenes.jumps;
import static dev.azar.script.Scenes.once;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.azar.kernel.Step;
import dev.azar.quest.Gift;
import dev.azar.quest.QuestEvent;
import dev.azar.quest.QuestRules;
import dev.azar.quest.Stories;
import dev.azar.script.Choice;
import dev.azar.script.Condition;
import dev.azar.script.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class DialoguesTest {
  private static final QuestRules QUESTS =
      Stories.rules(List.of(quest("hello", "", "talk to ana")));
  private static final Choice BYE = choice("leave", "end");
  private static final DialoguePack SHOP =
      talk(
          "ana",
          List.of(
              says(
                  "Ana: Well?",
                  asks(
                      "start",
                      once("gift", "start", "give 5 coins"),
                      choice("work", "start", "start hello"),
                      worded("Done.", choice("done", "start", "finish hello")),
                      choice("secret", "secret if trust >= 2"),
                      choice("flatter", "start", "add trust 1"),
                      BYE)),
              asks(
                  "secret",
                  choice("thanks", "start", "give 1 letter"),
                  choice("leave", "end if has:letter"))),
          adding("proud", "done:hello", choice("again", "end")));

  private static DialogueRules ana(Scene start, Layer... layers) {
    return new DialogueRules(talk("ana", List.of(start), layers), QUESTS);
  }

  /** Plays moves; an empty one opens the conversation. */
  private static Standing after(DialogueRules dialogues, String... moves) {
    Standing now = Standing.NEW;
    for (String move : moves) {
      now =
          (move.isEmpty()
                  ? dialogues.open(now, now.turn(), "ana")
                  : dialogues.choose(now, now.turn(), move))
              .orThrow()
              .state();
    }
    return now;
  }

  private static List<String> offered(DialogueRules dialogues, Standing standing) {
    return Lists.transform(dialogues.offered(standing), Choice::id);
  }

  @Property(seed = "1", tries = 200)
  void theServerAcceptsExactlyTheChoicesThatItOffered(
      @ForAll @Size(min = 1, max = 40) List<@IntRange(max = 59) Integer> picks) {
    DialogueRules server = new DialogueRules(SHOP, QUESTS);

    List<String> everyId =
        List.of(
            "gift", "work", "done", "secret", "flatter", "leave", "thanks", "again", "start", "",
            "0");

    Standing standing = Standing.NEW;
    for (int pick : picks) {
      Standing now = standing;
      List<String> shown = offered(server, now);

      assertThat(
              everyId.stream()
                  .filter(id -> server.choose(now, now.turn(), id) instanceof Step.Accepted))
          .containsExactlyInAnyOrderElementsOf(shown);
      assertThat(everyId)
          .allMatch(id -> code(server.choose(now, now.turn() - 1, id)).equals("dialogue.stale"));
      standing =
          (shown.isEmpty()
                  ? server.open(now, now.turn(), "ana")
                  : server.choose(now, now.turn(), shown.get(pick % shown.size())))
              .orThrow()
              .state();
    }
  }

  @Test
  void aResentChoiceGivesItsGiftOnceEvenWhereItIsOfferedAgain() {
    DialogueRules dialogues = ana(asks("start", choice("more", "start", "give 1 letter"), BYE));
    Standing asked = after(dialogues, "");
    Standing given = dialogues.choose(asked, asked.turn(), "more").orThrow().state();

    assertThat(offered(dialogues, given)).contains("more");
    assertThat(code(dialogues.choose(given, asked.turn(), "more"))).isEqualTo("dialogue.stale");
    assertThat(code(dialogues.open(given, 0, "ana"))).isEqualTo("dialogue.stale");
    assertThat(given.log().held("letter")).isEqualTo(1);
  }

  @Test
  void aSaveAtBuyOrLeaveStillMeansLeaveAfterAChoiceIsPutBetweenThem() {
    Choice buy = choice("buy", "start");
    DialogueRules before = ana(asks("start", buy, BYE));
    Standing saved = after(before, "");
    String second = offered(before, saved).get(1);
    DialogueRules edited =
        ana(asks("start", buy, choice("sell", "start", "give 9 coins"), worded("Good day.", BYE)));

    var step = edited.choose(saved, saved.turn(), second).orThrow();

    assertThat(offered(edited, saved)).containsExactly("buy", "sell", "leave");
    assertThat(step.events())
        .containsExactly(
            new DialogueEvent.Chose("leave", "Good day."), new DialogueEvent.Parted("ana"));
  }

  @Test
  void aPlayerSavedInASceneThatIsGoneCanWalkAway() {
    Standing saved = after(new DialogueRules(SHOP, QUESTS), "", "flatter", "flatter", "secret");
    DialogueRules edited = ana(says("Hello.", asks("start")));

    assertThat(code(edited.choose(saved, saved.turn(), "thanks")))
        .isEqualTo("script.no-such-scene");
    assertThat(edited.walkAway(saved, saved.turn()).orThrow().state().talk()).isEmpty();
  }

  @Test
  void aChoiceThatStartsOrFinishesAQuestIsOfferedOnlyWhenItCan() {
    DialogueRules dialogues = new DialogueRules(SHOP, QUESTS);
    DialogueRules disabled =
        new DialogueRules(
            SHOP, new QuestRules(QUESTS.quests().disabling(ImmutableSet.of("hello"))));
    Standing ready = after(dialogues, "", "gift", "work", "leave", "");

    assertThat(offered(dialogues, after(dialogues, "")))
        .containsExactly("gift", "work", "flatter", "leave");
    assertThat(offered(dialogues, ready)).containsExactly("done", "flatter", "leave");
    assertThat(offered(disabled, after(disabled, "")))
        .containsExactly("again", "gift", "flatter", "leave");
    assertThat(dialogues.choose(ready, ready.turn(), "done").orThrow().events())
        .containsExactly(
            new DialogueEvent.Chose("done", "Done."),
            new DialogueEvent.Progressed(new QuestEvent.Finished("hello")),
            new DialogueEvent.Progressed(new QuestEvent.Received(new Gift(50, "coins"))),
            new DialogueEvent.Said(Optional.of("Ana"), "Well?"));
  }

  @Test
  void theHighestLayerThatHoldsHasTheLastWord() {
    DialogueRules dialogues =
        ana(
            says("Base.", asks("start"), "add visits 1"),
            replacing("high", "visits = 2", 5, says("High: other.", asks("other"), "add visits 1")),
            replacing(
                "low",
                "visits >= 1 and visits < 4",
                1,
                says("Low.", asks("start"), "add visits 1")));
    Standing now = Standing.NEW;
    List<DialogueEvent> first = new ArrayList<>();
    for (int i = 0; i < 5; i++) {
      var step = dialogues.open(now, now.turn(), "ana").orThrow();
      first.add(step.events().get(0));
      now = step.state();
    }

    assertThat(first)
        .isEqualTo(
            Stream.of("Base.", "Low.", "High: other.", "Low.", "Base.")
                .map(text -> new DialogueEvent.Said(Optional.empty(), text))
                .toList());
  }

  @Test
  void aLoopWhoseOnceOnlyChoicesRunOutIsCaught() {
    assertThatThrownBy(() -> ana(asks("start", choice("start", "start"), once("leave", "end"))))
        .hasMessageContaining(
            "conversations[0].scenes[0]: there is no way to the end from \"start\"")
        .hasMessageContaining("[leave] > (again) > start");
  }

  @Test
  void aTrapThatOnlyTwoLayersMakeTogetherIsCaught() {
    Scene start = asks("start", choice("left", "end"), choice("right", "end"));
    Layer one = adding("one", "done:hello", choice("left", "start"));
    Layer two = adding("two", "has:letter", choice("right", "start"));

    assertThatThrownBy(() -> ana(start, one, two))
        .hasMessageStartingWith("layers[1]: under one and two, there is no way to the end");
  }

  @Test
  void choicesThatOneLayerAddsBehindTheJumpOfAnotherAreBlamedOnBoth() {
    Layer curt = replacing("curt", "done:hello", 0, jumps("start", "end"));
    Layer more = adding("more", "has:letter", choice("more", "end"));

    assertThatThrownBy(() -> ana(asks("start", BYE), curt, more))
        .hasMessageStartingWith("layers[1]: under curt and more, this jump is always taken");
  }

  @Test
  void aLayerCannotNameASceneOrAChoiceTwice() {
    Scene start = asks("start", BYE);
    Choice more = Choice.of("more", "", "end");
    Layer layer =
        new Layer(
            "twice",
            "ana",
            Condition.ALWAYS,
            0,
            Optional.empty(),
            ImmutableList.of(start, start),
            ImmutableMap.of("start", ImmutableList.of(more, more)));

    assertThatThrownBy(() -> ana(start, layer))
        .hasMessageContaining("layers[0].scenes[1].id: \"start\" is used twice")
        .hasMessageContaining("layers[0].choices.start[1].id: \"more\" is used twice");
  }
}
