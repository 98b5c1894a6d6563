package dev.azar.data.dialogue;

import static dev.azar.data.quest.Stories.quest;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import dev.azar.data.InputFile;
import dev.azar.data.Json;
import dev.azar.data.pack.Documents;
import dev.azar.data.quest.Stories;
import dev.azar.dialogue.DialoguePack;
import dev.azar.dialogue.DialogueRules;
import dev.azar.dialogue.Layer;
import dev.azar.dialogue.Standing;
import dev.azar.quest.QuestRules;
import dev.azar.script.Choice;
import dev.azar.script.Condition;
import dev.azar.script.Effect;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Conversations as they are read from transcripts and YAML, and a player's place as it is saved.
 */
class WrittenDialogueTest {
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
    return new DialogueRules(
        Transcript.read("ana", InputFile.ofText("ana.txt", transcript)), QUESTS);
  }

  @Property(seed = "1", tries = 60)
  void aSavedPlayerIsReadBackWholeAndOfferedTheSameChoices(
      @ForAll @Size(min = 1, max = 30) List<@IntRange(max = 59) Integer> picks) {
    DialogueRules server = ana(SHOP);
    DialogueRules client = ana(SHOP);
    Standing now = Standing.NEW;
    for (int pick : picks) {
      List<Choice> shown = server.offered(now);
      now =
          (shown.isEmpty()
                  ? server.open(now, now.turn(), "ana")
                  : server.choose(now, now.turn(), shown.get(pick % shown.size()).id()))
              .orThrow()
              .state();
      Standing loaded = Json.read(Json.write(now), Standing.class);

      assertThat(loaded).isEqualTo(now);
      assertThat(client.offered(loaded)).isEqualTo(server.offered(now));
    }
  }

  @Test
  void aChoiceKeepsItsNotesAndALayerItsPriorityAndStart() {
    String transcript =
        """
        * Hi. -> start [id greet] [if not met] [set met] [once]
        * Bye. -> end
        === high if met [priority 5] [start other]
        == other
        Again?
        [add visits 1]
        """;
    DialoguePack pack = Transcript.read("ana", InputFile.ofText("ana.txt", transcript));
    Layer layer = pack.layers().get(0);

    assertThat(pack.conversations().get(0).scenes().get(0).choices())
        .containsExactly(
            new Choice(
                "greet",
                "Hi.",
                "start",
                Condition.parse("not met"),
                ImmutableList.of(Effect.parse("set met")),
                true),
            Choice.of("leave", "Bye.", "end"));
    assertThat(layer.when()).isEqualTo(Condition.parse("met"));
    assertThat(layer.priority()).isEqualTo(5);
    assertThat(layer.start()).hasValue("other");
    assertThat(layer.scenes().get(0).effects()).containsExactly(Effect.parse("add visits 1"));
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
}
