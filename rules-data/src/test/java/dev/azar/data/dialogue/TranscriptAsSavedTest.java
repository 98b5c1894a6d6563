package dev.azar.data.dialogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableSortedMap;
import dev.azar.data.InputFile;
import dev.azar.data.internal.Warnings;
import dev.azar.data.voyage.StoryGenerator;
import dev.azar.script.Scene;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TranscriptAsSavedTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "```text\nAna: Hi.\n-> more\n== more\nAna: Bye.\n```\n",
        "Ana: Hi.\r\n——> more\r\n\uFEFF== more\r\n\u200BAna: Bye.\r\n\u001A"
      })
  void theTracesOfPastingAndJoiningAreNotSpoken(String text) {
    assertThat(scenes(text))
        .map(scene -> scene.id() + scene.lines())
        .containsExactly("start[Ana: Hi.]", "more[Ana: Bye.]");
  }

  @Test
  void pastALimitComesARefusalThatNamesIt() {
    assertThatThrownBy(() -> scenes("\n".repeat(100_001)))
        .hasMessageContaining("limit of 100000 lines");
    assertThatThrownBy(() -> scenes("a".repeat(10_001)))
        .hasMessage("ana.txt:1: the line is longer than the limit of 10000 characters.");
  }

  @Test
  void onlyTheFirstFiftyFaultsAreListed() {
    assertThatThrownBy(() -> scenes("-> stort\n".repeat(60)))
        .hasMessageEndingWith(
            "ana.txt:50: there is no scene \"stort\". Did you mean \"start\"?\n...and maybe more.");
  }

  @Test
  void aNoteInCapitalsIsStillOutOfPlace() {
    assertThatThrownBy(() -> scenes("* [Once] A gift. -> start\n* [If done:lamp] Why? -> end"))
        .hasMessage(
            """
            ana.txt:1: [Once] would be shown as words here. Move it to the end of the line.
            ana.txt:2: [If done:lamp] would be shown as words here. Move it to the end of the line.""");
  }

  @Test
  void onlyAHashAndASpaceStartAComment() {
    List<String> warnings = new ArrayList<>();
    String text =
        "# note {x}\n#\nEli: Read the sign.\n#1 Never run.\n#2 Never sing in C#, at http://sea.";

    assertThat(Warnings.sentTo(warnings::add, () -> scenes(text)).get(0).lines())
        .containsExactly(
            "Eli: Read the sign.", "#1 Never run.", "#2 Never sing in C#, at http://sea.");
    assertThat(warnings).isEmpty();
  }

  @Test
  void eachLineOfInkOrYarnIsAWarningWhenAPackIsGenerated() {
    List<String> warnings = new ArrayList<>();
    String text =
        """
        Eli: Cold. #mood:sad
        // rewrite this later
        <<set $met to true>>
        #todo
        * {met} Again? -> start
        * Bye. #danger -> end
        """;
    new StoryGenerator()
        .generate(
            ImmutableSortedMap.of("transcripts/eli.txt", InputFile.ofText("eli.txt", text)),
            warnings::add);

    assertThat(warnings)
        .map(warning -> warning.substring(0, warning.indexOf(" looks like markup")))
        .containsExactly(
            "eli.txt:1: \"#mood:sad\"",
            "eli.txt:2: \"//\"",
            "eli.txt:3: \"<<set $met to true>>\"",
            "eli.txt:4: \"#todo\"",
            "eli.txt:5: \"{met}\"",
            "eli.txt:6: \"#danger\"");
  }

  @Test
  void anEmojiIsOneCharacter() {
    assertThat(scenes("🐟".repeat(10_000)).get(0).lines()).containsExactly("🐟".repeat(10_000));
  }

  private static List<Scene> scenes(String text) {
    return Transcript.read("ana", InputFile.ofText("ana.txt", text))
        .conversations()
        .get(0)
        .scenes();
  }
}
