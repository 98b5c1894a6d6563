package dev.azar.data.dialogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.azar.data.InputFile;
import dev.azar.script.Scene;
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

  private static List<Scene> scenes(String text) {
    return Transcript.read("ana", InputFile.ofText("ana.txt", text))
        .conversations()
        .get(0)
        .scenes();
  }
}
