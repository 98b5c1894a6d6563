package dev.azar.script;

import static dev.azar.script.Scenes.asks;
import static dev.azar.script.Scenes.choice;
import static dev.azar.script.Scenes.jumps;
import static dev.azar.script.Scenes.once;
import static dev.azar.script.Scenes.script;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScriptCheckTest {
  @Test
  void aDeadEndComesWithThePathThere() {
    Script script =
        script(
            asks("hall", once("key", "hall", "set key"), choice("down", "stairs")),
            jumps("stairs", "cellar"),
            asks("cellar", choice("wait", "cellar"), choice("unlock", "end if key")));

    assertThat(survey(script).deadEnd().orElseThrow())
        .hasToString(
            "there is no way to the end from \"cellar\". The path there: hall > [down] > stairs > cellar. Add a way out.");
  }

  @Test
  void aDoorThatIsOnlyReachedWithItsKeyIsNoDeadEnd() {
    Script script =
        script(
            asks("hall", choice("key", "hall", "set key"), choice("down", "cellar if key")),
            asks("cellar", choice("unlock", "end if key")));

    assertThat(survey(script).deadEnd()).isEmpty();
    assertThat(ScriptCheck.deadEndWhateverHolds(script)).isEmpty();
  }

  @Test
  void onceOnlyChoicesRunOutWhenAConversationIsBegunAgain() {
    Script script = script(asks("hello", once("bye", "end")));

    assertThat(survey(script).deadEnd()).isEmpty();
    assertThat(ScriptCheck.deadEndWhateverHolds(script).orElseThrow().path())
        .containsExactly("hello", "[bye]", "(again)", "hello");
  }

  @Test
  void aTrapThatDependsOnAFactNamesItsValue() {
    Script script =
        script(
            asks(
                "toll",
                choice("pay", "end if purse:coins > 5"),
                choice("beg", "end if purse:coins < 5")));

    assertThat(ScriptCheck.deadEndWhateverHolds(script).orElseThrow().given())
        .containsExactly("purse:coins = 5");
  }

  @Test
  void jumpsThatNeverStopAreADeadEnd() {
    Script script =
        script(
            asks("door", choice("in", "a"), choice("out", "end")),
            jumps("a", "b"),
            jumps("b", "a"));

    assertThat(survey(script).deadEnd().orElseThrow().path()).containsExactly("door", "[in]", "a");
  }

  @Test
  void aCounterInALoopIsFollowedOnlyAsFarAsItIsRead() {
    Script script =
        script(
            asks(
                "well",
                choice("draw", "well", "add pails 1", "add unread 1"),
                choice("go", "end if pails >= 3")));

    assertThat(survey(script).states()).as("0 to 3 pails, and the end").isEqualTo(5);
  }

  @Test
  void itTellsWhatCanBeMissedAndWhatIsNeverEntered() {
    Script script =
        script(
            asks(
                "road",
                choice("inn", "road", "give ale"),
                choice("on", "end", "give map"),
                choice("fly", "sky if wings")),
            asks("sky"),
            asks("moon"));
    Survey survey = survey(script);

    assertThat(survey.canEndWithout(new Beat.Applied(Effect.parse("give ale"))::equals)).isTrue();
    assertThat(survey.canEndWithout(new Beat.Applied(Effect.parse("give map"))::equals)).isFalse();
    assertThat(survey.neverEntered()).containsExactly("sky", "moon");
    assertThat(script.unreachable()).containsExactly("moon");
  }

  @Test
  void manyConditionsThatTrapNobodyDoNotHideOneThatDoes() {
    List<Choice> topics = new ArrayList<>(List.of(choice("bye", "end"), choice("toll", "toll")));
    IntStream.range(0, 60).forEach(i -> topics.add(once("topic" + i, "hub if done:" + i)));
    Script script =
        script(
            asks("hub", topics.toArray(Choice[]::new)),
            asks("toll", choice("pay", "hub if has:coin")));

    assertThat(ScriptCheck.deadEndWhateverHolds(script).orElseThrow().path())
        .containsExactly("hub", "[toll]", "toll");
  }

  @Test
  void aChainOfFiftyThousandScenesOverflowsNoStack() {
    int last = 50_000;
    Script script =
        script(
            IntStream.rangeClosed(0, last)
                .mapToObj(
                    i ->
                        i % 2 == 0
                            ? asks("s" + i, choice("on", "s" + Math.min(i + 1, last)))
                            : jumps("s" + i, "s" + (i + 1)))
                .toArray(Scene[]::new));

    assertThat(script.unreachable()).isEmpty();
    assertThat(ScriptCheck.deadEndWhateverHolds(script).orElseThrow().scene()).isEqualTo("s0");
  }

  @Test
  void aCounterThatCanFallIsFollowedPastItsLastComparison() {
    Script script =
        script(
            asks("hall", choice("take", "toll", "set coins 5")),
            asks("toll", choice("pay", "gate", "add coins -4")),
            asks("gate", choice("out", "end if coins = 1")));

    assertThat(survey(script).deadEnd()).isEmpty();
  }

  @Test
  void aFactIsTakenToBeNegativeOnlyIfAConditionSpeaksOfThat() {
    Script counted = script(asks("a", choice("out", "end if purse:coins >= 0")));
    Script owed = script(asks("a", choice("out", "end if purse:coins >= -1")));

    assertThat(ScriptCheck.deadEndWhateverHolds(counted)).isEmpty();
    assertThat(ScriptCheck.deadEndWhateverHolds(owed).orElseThrow())
        .hasToString(
            "there is no way to the end from \"a\". The path there, given purse:coins = -2: a. Add a way out.");
  }

  @Test
  void aJumpIntoATrapIsFoundThoughTheSceneHasAWayOut() {
    Script script =
        script(
            jumps("door", "pit if cursed", "end"),
            asks("pit", choice("climb", "end if not cursed")));

    assertThat(survey(script).deadEnd()).isEmpty();
    assertThat(ScriptCheck.deadEndWhateverHolds(script).orElseThrow())
        .isEqualTo(
            new DeadEnd("pit", ImmutableList.of("cursed = 1"), ImmutableList.of("door", "pit")));
  }

  @Test
  void aScriptOfTooManyStatesIsRefused() {
    // Eighteen flags are 262,144 states.
    Script script =
        script(
            asks(
                "maze",
                IntStream.range(0, 18)
                    .mapToObj(i -> choice("out" + i, "end if key" + i))
                    .toArray(Choice[]::new)));

    assertThatThrownBy(() -> ScriptCheck.deadEndWhateverHolds(script))
        .hasMessageContaining("over 200000 states");
  }

  @Test
  void jumpsAreASureWayOutOnlyIfOneAlwaysHoldsAndAllLeadOut() {
    assertThat(
            ScriptCheck.deadEndWhateverHolds(script(jumps("door", "end if key")))
                .map(DeadEnd::given))
        .contains(ImmutableList.of("key = 0"));
    assertThat(
            ScriptCheck.deadEndWhateverHolds(script(jumps("door", "door if dizzy", "end")))
                .map(DeadEnd::given))
        .contains(ImmutableList.of("dizzy = 1"));
  }

  @Test
  void aKeyThatIsAskedForScenesBeforeItsDoorStillCounts() {
    Script script =
        script(
            asks("hall", choice("on", "stairs if key"), choice("out", "end")),
            asks("stairs", choice("down", "cellar"), choice("out", "end")),
            asks("cellar", choice("unlock", "end if key")));

    assertThat(ScriptCheck.deadEndWhateverHolds(script)).isEmpty();
  }

  @Test
  void anEffectSpringsATrapOnlyIfItsChoiceCanBeTaken() {
    assertThat(List.of("hall if rich", "hall if rich and not rich"))
        .map(
            way ->
                script(
                    jumps("door", "end if cursed", "hall"),
                    asks(
                        "hall",
                        choice("curse", way, "set cursed"),
                        choice("down", "cellar"),
                        choice("out", "end")),
                    asks("cellar", choice("up", "end if not cursed"))))
        .map(script -> ScriptCheck.deadEndWhateverHolds(script).isPresent())
        .containsExactly(true, false);
  }

  private static Survey survey(Script script) {
    return ScriptCheck.survey(script, Host.none(), 0);
  }
}
