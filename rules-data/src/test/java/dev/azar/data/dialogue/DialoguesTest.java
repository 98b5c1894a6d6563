package dev.azar.data.dialogue;

import static dev.azar.data.quest.Stories.code;
import static dev.azar.data.quest.Stories.quest;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.quest.Stories;
import dev.azar.dialogue.DialogueEvent;
import dev.azar.dialogue.DialoguePack;
import dev.azar.dialogue.DialogueRules;
import dev.azar.dialogue.Layer;
import dev.azar.dialogue.Standing;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.quest.Gift;
import dev.azar.quest.QuestEvent;
import dev.azar.quest.QuestRules;
import dev.azar.script.Choice;
import dev.azar.script.Condition;
import dev.azar.script.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DialoguesTest {
  private static final QuestRules QUESTS =
      Stories.rules(List.of(quest("hello", "", "talk to ana")));
  private static final String SHOP =
      """
      Ana: Well?
      * A present? -> start [id gift] [give 5 coins] [once]
      * Work? -> start [id work] [start hello]
      * Done. -> start [id done] [finish hello]
      * A secret? -> secret [if trust >= 2]
      * Nice hat. -> start [id flatter] [add trust 1]
      * Bye. -> end
      == secret
      * Thanks. -> start [id thanks] [give 1 letter]
      * Bye. -> end [if has:letter]
      === proud if done:hello
      == + start
      * Again? -> end [id again]
      """;

  private static DialogueRules ana(String transcript) {
    return ana(transcript, QUESTS);
  }

  private static DialogueRules ana(String transcript, QuestRules quests) {
    return new DialogueRules(
        Transcript.read("ana", InputFile.ofText("ana.txt", transcript)), quests);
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

  @Property(seed = "1", tries = 60)
  void theServerAcceptsExactlyTheChoicesThatItOffered(@ForAll long seed) {
    DialogueRules server = ana(SHOP);
    DialogueRules client = ana(SHOP);
    List<String> everyId =
        List.of(
            "gift", "work", "done", "secret", "flatter", "leave", "thanks", "again", "start", "",
            "0");
    Draws draws = Rng.of(seed).draws();
    Standing standing = Standing.NEW;
    for (int i = 0; i < 30; i++) {
      Standing now = standing;
      List<String> shown = offered(client, Json.read(Json.write(now), Standing.class));

      assertThat(
              everyId.stream()
                  .filter(id -> server.choose(now, now.turn(), id) instanceof Step.Accepted))
          .containsExactlyInAnyOrderElementsOf(shown);
      assertThat(everyId)
          .allMatch(id -> code(server.choose(now, now.turn() - 1, id)).equals("dialogue.stale"));
      standing =
          (shown.isEmpty()
                  ? server.open(now, now.turn(), "ana")
                  : server.choose(now, now.turn(), draws.pick(shown)))
              .orThrow()
              .state();
    }
  }

  @Test
  void aResentChoiceGivesItsGiftOnceEvenWhereItIsOfferedAgain() {
    DialogueRules dialogues = ana("* More. -> start [id more] [give 1 letter]\n* Bye. -> end");
    Standing asked = after(dialogues, "");
    Standing given = dialogues.choose(asked, asked.turn(), "more").orThrow().state();

    assertThat(offered(dialogues, given)).contains("more");
    assertThat(code(dialogues.choose(given, asked.turn(), "more"))).isEqualTo("dialogue.stale");
    assertThat(code(dialogues.open(given, 0, "ana"))).isEqualTo("dialogue.stale");
    assertThat(given.log().held("letter")).isEqualTo(1);
  }

  @Test
  void aSaveAtBuyOrLeaveStillMeansLeaveAfterAChoiceIsPutBetweenThem() {
    String buy = "* Buy. -> start [id buy]\n";
    DialogueRules before = ana(buy + "* Leave. -> end");
    Standing saved = after(before, "");
    String second = offered(before, saved).get(1);
    DialogueRules edited =
        ana(buy + "* Sell. -> start [id sell] [give 9 coins]\n* Good day. -> end");

    var step =
        edited.choose(Json.read(Json.write(saved), Standing.class), saved.turn(), second).orThrow();

    assertThat(offered(edited, saved)).containsExactly("buy", "sell", "leave");
    assertThat(step.events())
        .containsExactly(
            new DialogueEvent.Chose("leave", "Good day."), new DialogueEvent.Parted("ana"));
  }

  @Test
  void aPlayerSavedInASceneThatIsGoneCanWalkAway() {
    Standing saved = after(ana(SHOP), "", "flatter", "flatter", "secret");
    DialogueRules edited = ana("Hello.");

    assertThat(code(edited.choose(saved, saved.turn(), "thanks")))
        .isEqualTo("script.no-such-scene");
    assertThat(edited.walkAway(saved, saved.turn()).orThrow().state().talk()).isEmpty();
  }

  @Test
  void aChoiceThatStartsOrFinishesAQuestIsOfferedOnlyWhenItCan() {
    DialogueRules dialogues = ana(SHOP);
    DialogueRules disabled =
        ana(SHOP, new QuestRules(QUESTS.quests().disabling(ImmutableSet.of("hello"))));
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
            """
            Base.
            [add visits 1]
            === high if visits = 2 [priority 5] [start other]
            == other
            High: other.
            [add visits 1]
            === low if visits >= 1 and visits < 4 [priority 1] [start start]
            Low.
            [add visits 1]
            """);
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
    assertThatThrownBy(() -> ana("* Again. -> start\n* Bye. -> end [once]"))
        .hasMessageContaining(
            "conversations[0].scenes[0]: there is no way to the end from \"start\"")
        .hasMessageContaining("[leave] > (again) > start");
  }

  @Test
  void aTrapThatOnlyTwoLayersMakeTogetherIsCaught() {
    String transcript =
        """
        * Left. -> end [id left]
        * Right. -> end [id right]
        === one if done:hello
        == + start
        * Left. -> start [id left]
        === two if has:letter
        == + start
        * Right. -> start [id right]
        """;

    assertThatThrownBy(() -> ana(transcript))
        .hasMessageStartingWith("layers[1]: under one and two, there is no way to the end");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "Hi.~== lost~Unheard.; nothing leads to the scene \"lost\"",
        "Hi.~=== more if done:hello~== lost~Unheard.; layers[0].scenes[0]: nothing leads",
        "Hi.~-> strat; ana.txt:2: there is no scene \"strat\". Did you mean \"start\"?",
        "* Hi. -> end [if met]~* Bye. -> end [id bye]; nothing sets the flag \"met\"",
        "[start helo]; Did you mean \"hello\"?",
        "[give 3 doubloons]; is not coins, a bait or one of the items",
        "[laughs]; is no effect",
        "-> end if rich:yes~-> end; is no fact",
        "Hi.~* Where to?; ana.txt:2: a choice must lead somewhere",
        "* A. -> end~* B. -> end; ana.txt:2: this scene already has a choice \"leave\"",
        "* A. -> end [once; ana.txt:1: expected only [notes]",
        "* A. -> end~More.; ana.txt:2: a scene's lines come before",
        "* Bait? [once] -> end; ana.txt:1: [once] would be shown as words",
        "Ana: Take it. [give 1 letter]; ana.txt:1: [give 1 letter] would be shown as words",
        "Hi.~- Bye. -> end; ana.txt:2: a spoken line cannot lead anywhere",
        "* Bye. -> end~[give 5 coins]; ana.txt:2: an effect on a line of its own",
        "== + start; only a layer can add",
        "=== alone if done:hello~Hi.; there is no conversation \"ana\""
      })
  void faultsAreNamedWithTheirPlace(String lines, String fault) {
    assertThatThrownBy(() -> ana(lines.replace('~', '\n'))).hasMessageContaining(fault);
  }

  @Test
  void choicesSurviveAWordProcessorAndStageDirectionsStayText() {
    String plain =
        "*sighs* Well [pause] what?\n* One -> end [id one]\n* Two -> end [id two]\n* Three -> end";
    String corrected =
        "*sighs* Well [pause] what?\n•\tOne → end [id one]\n*Two --> end [id two]\n*\tThree –> end";
    DialoguePack pack = Transcript.read("ana", InputFile.ofText("ana.txt", plain));

    assertThat(pack.conversations().get(0).scenes().get(0).lines())
        .containsExactly("*sighs* Well [pause] what?");
    assertThat(Transcript.read("ana", InputFile.ofText("ana.txt", corrected))).isEqualTo(pack);
  }

  @Test
  void choicesThatOneLayerAddsBehindTheJumpOfAnotherAreBlamedOnBoth() {
    String transcript =
"""
* Bye. -> end
=== curt if done:hello
-> end
=== more if has:letter
== + start
* More. -> end [id more]
""";

    assertThatThrownBy(() -> ana(transcript))
        .hasMessageStartingWith("layers[1]: under curt and more, this jump is always taken");
  }

  @Test
  void aLayerCannotNameASceneOrAChoiceTwice() {
    DialoguePack base = Transcript.read("ana", InputFile.ofText("ana.txt", "* Bye. -> end"));
    Scene start = base.conversations().get(0).scenes().get(0);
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

    assertThatThrownBy(
            () ->
                new DialogueRules(
                    new DialoguePack(base.conversations(), ImmutableList.of(layer)), QUESTS))
        .hasMessageContaining("layers[0].scenes[1].id: \"start\" is used twice")
        .hasMessageContaining("layers[0].choices.start[1].id: \"more\" is used twice");
  }
}
