package dev.azar.script;

import static dev.azar.script.Scenes.asks;
import static dev.azar.script.Scenes.choice;
import static dev.azar.script.Scenes.jumps;
import static dev.azar.script.Scenes.once;
import static dev.azar.script.Scenes.script;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Names;
import dev.azar.kernel.Step;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InterpreterTest {
  private static final Host<Integer> PURSE =
      new Host<>() {
        @Override
        public long fact(Integer coins, String name) {
          return coins;
        }

        @Override
        public Integer apply(Integer coins, Effect effect) {
          return coins + Integer.parseInt(effect.words().get(0));
        }
      };

  private final Interpreter<Integer> stall =
      new Interpreter<>(
          script(
              asks(
                  "stall",
                  once("beg", "count", "pay 5"),
                  choice("buy", "stall if purse:coins >= 5", "pay -5", "add bought 1"),
                  choice("leave", "end")),
              jumps("count", "rich if purse:coins > 9", "stall"),
              asks("rich")),
          PURSE);

  @Test
  void aChoiceIsOfferedOnlyWhileItsConditionHoldsAndAOnceOnlyChoiceOnce() {
    Position<Integer> poor = stall.start(Memory.EMPTY, 0).orThrow().state();
    Position<Integer> paid = stall.choose(poor, "beg").orThrow().state();
    Position<Integer> served = stall.choose(paid, "buy").orThrow().state();

    assertThat(stall.offered(poor)).extracting(Choice::id).containsExactly("beg", "leave");
    assertThat(stall.offered(paid)).extracting(Choice::id).containsExactly("buy", "leave");
    assertThat(served.world()).isZero();
    assertThat(served.memory().flag("bought")).isEqualTo(1);
    assertThat(code(stall.choose(poor, "buy"))).isEqualTo("script.not-offered");
    assertThat(code(stall.choose(paid, "beg"))).isEqualTo("script.not-offered");
  }

  @Test
  void aJumpSeesTheEffectsBeforeItAndASceneWithNoWayOnEndsTheScript() {
    Step.Accepted<Position<Integer>, Beat> step =
        stall.choose(new Position<>("stall", Memory.EMPTY, 5), "beg").orThrow();

    assertThat(step.events())
        .extracting(beat -> Names.of(beat.getClass()))
        .containsExactly("picked", "applied", "entered", "entered");
    assertThat(step.state().hasEnded()).isTrue();
    assertThat(code(stall.choose(step.state(), "leave"))).isEqualTo("script.over");
  }

  @Test
  void aSceneThatWasEditedAwayAndJumpsThatNeverStopAreRefused() {
    Interpreter<Integer> loop = new Interpreter<>(script(jumps("a", "b"), jumps("b", "a")), PURSE);

    assertThat(code(stall.choose(new Position<>("gone", Memory.EMPTY, 0), "leave")))
        .isEqualTo("script.no-such-scene");
    assertThat(code(loop.start(Memory.EMPTY, 0))).isEqualTo("script.endless");
  }

  @Test
  void andBindsTighterThanOr() {
    Condition condition = Condition.parse("a  and not b or c>=2");

    assertThat(condition).hasToString("a and not b or c >= 2");
    assertThat(condition.holds(Memory.EMPTY.with("a", 1)::flag)).isTrue();
    assertThat(condition.holds(Memory.EMPTY.with("a", 1).with("b", 1).with("c", 1)::flag))
        .isFalse();
    assertThat(condition.holds(Memory.EMPTY.with("b", 1).with("c", 2)::flag)).isTrue();
  }

  @Test
  void badConditionsEffectsAndJumpsSayHowToWriteThem() {
    for (String text : List.of("", "not", "a and", "a >= many", "(a or b)", "a == 1")) {
      assertThatThrownBy(() -> Condition.parse(text)).hasMessageContaining("is no condition");
    }
    for (String text : List.of("set", "add a", "clear a 1", "set a:b", "set a b")) {
      assertThatThrownBy(() -> Effect.parse(text)).hasMessageContaining("is no effect");
    }
    assertThatThrownBy(() -> Jump.parse("a when b")).hasMessageContaining("is no jump");
  }

  @Test
  void linkingListsEveryFaultByItsPath() {
    assertThatThrownBy(
            () ->
                script(
                    asks("hall", choice("go", "celar"), choice("go", "end")),
                    jumps("cellar", "hall", "attic"),
                    asks("hall")))
        .hasMessageContainingAll(
            "scenes[0].choices[1].id: \"go\" is used twice.",
            "scenes[2].id: \"hall\" is used twice.",
            "scenes[0].choices[0].to: there is no scene \"celar\". Did you mean \"cellar\"?",
            "scenes[1].next[0]: this jump is always taken",
            "scenes[1].next[1]: there is no scene \"attic\".");
  }

  @Test
  void aLabelIsNeverEmptyAFormulaOrAnIcon() {
    assertThat(Mermaid.quoted("")).isEqualTo("\" \"");
    assertThat(Mermaid.quoted("$$x$$")).isEqualTo("\"#36;#36;x#36;#36;\"");
    assertThat(Mermaid.quoted("fa:fa-car fab:fa-x done:lamp"))
        .isEqualTo("\"fa#58;fa-car fab#58;fa-x done:lamp\"");
  }

  @Test
  void aLabelIsNeverADirectionOrAStyle() {
    assertThat(Mermaid.quoted("direction LR now")).isEqualTo("\"direction#32;LR now\"");
    assertThat(Mermaid.quoted("style a:$")).isEqualTo("\"style a#58;#36;\"");
  }

  @Test
  void theChartShowsChoicesAndJumpsAndKeepsTextAsText() {
    Script script = script(asks("a", once("go", "b if n > 1")), jumps("b", "end"));

    assertThat(Mermaid.of(script, scene -> scene.id() + "\"]"))
        .isEqualTo(
            """
            flowchart TD
              s0["a#34;]"]
              s1["b#34;]"]
              over(["end"])
              s0 -->|"go, once if n #62; 1"| s1
              s1 -.-> over
            """);
  }

  @ParameterizedTest
  @CsvSource({
    "n < 2, 0 1",
    "n <= 2, 0 1 2",
    "n = 2, 2",
    "n != 2, 0 1 3",
    "n >= 2, 2 3",
    "n > 2, 3",
    "n, 1 2 3",
    "not n, 0",
    "n > 0, 1 2 3",
    "always, 0 1 2 3"
  })
  void aConditionHoldsForTheseValuesAndIsWrittenAsItWasRead(String text, String values) {
    Condition condition = Condition.parse(text);

    assertThat(
            IntStream.rangeClosed(0, 3)
                .filter(n -> condition.holds(name -> n))
                .mapToObj(Integer::toString))
        .containsExactly(values.split(" ", -1));
    assertThat(condition).hasToString(text);
  }

  @ParameterizedTest
  @CsvSource({"set n, 1", "set n 3, 3", "add n -2, 5", "clear n, 0", "pay 1, 7"})
  void anEffectLeavesAFlagOfSevenAtThis(String effect, int value) {
    Interpreter<Integer> interpreter =
        new Interpreter<>(script(asks("a", choice("go", "end", effect))), PURSE);
    Position<Integer> at = new Position<>("a", Memory.EMPTY.with("n", 7), 0);

    assertThat(interpreter.choose(at, "go").orThrow().state().memory())
        .isEqualTo(Memory.EMPTY.with("n", value));
    assertThat(Effect.parse(effect)).hasToString(effect);
  }

  @Test
  void aSpentChoiceIsRememberedByItsScriptSceneAndId() {
    Position<Integer> paid =
        stall.choose(new Position<>("stall", Memory.EMPTY, 0), "beg").orThrow().state();

    assertThat(paid.memory().spent()).containsExactly("test/stall/beg");
    assertThat(List.of("a", "a if not b"))
        .allSatisfy(text -> assertThat(Jump.parse(text)).hasToString(text));
  }

  @Test
  void jumpsMayRunAThousandScenesBeyondTheScriptsOwn() {
    Scene count =
        new Scene(
            "count",
            Optional.empty(),
            ImmutableList.of(),
            ImmutableList.of(Effect.parse("pay 1")),
            ImmutableList.of(Jump.parse("count if purse:coins < 1001"), Jump.parse("end")),
            ImmutableList.of());
    Interpreter<Integer> counter = new Interpreter<>(script(count), PURSE);

    assertThat(counter.start(Memory.EMPTY, 0).orThrow().state().world()).isEqualTo(1001);
    assertThat(code(counter.start(Memory.EMPTY, -1))).isEqualTo("script.endless");
  }

  @Test
  void theStartMustBeASceneAndAnIdAWordThatIsNotEnd() {
    assertThatThrownBy(() -> Script.link("test", "hall", List.of(asks("end"), asks("two words"))))
        .hasMessageContainingAll(
            "scenes[0].id: \"end\" means the end",
            "scenes[1].id: \"two words\" is no id.",
            "start: there is no scene \"hall\".");
  }

  @Test
  void anEffectNeedsAVerbAndAChoiceAfterAJumpKeepsItsOwnPlace() {
    Scene both =
        new Scene(
            "a",
            Optional.empty(),
            ImmutableList.of(),
            ImmutableList.of(),
            ImmutableList.of(Jump.parse("end if done")),
            ImmutableList.of(choice("go", "b")));

    assertThatThrownBy(() -> Effect.parse(" ")).hasMessageContaining("needs a verb");
    assertThatThrownBy(() -> script(both)).hasMessageStartingWith("scenes[0].choices[0].to: ");
  }

  private static String code(Step<Position<Integer>, Beat> step) {
    return ((Step.Refused<Position<Integer>, Beat>) step).code();
  }
}
