package dev.azar.sim.cue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.sim.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SubtitlesCommandTest {
  @Test
  void showsTheWordsAtATimeAndTheLineThatATakeMatches(@TempDir Path folder) throws IOException {
    Path take =
        Files.writeString(
            folder.resolve("take.json"),
            "{\"segments\": [{\"start\": 0, \"end\": 3, \"text\": \" Light the lamp\"}]}");
    Path script =
        Files.writeString(folder.resolve("script.txt"), "Cast off.\nGo and light the lamp.\n");

    Cli shown = Cli.run("subtitles", take, "--at", 1000);

    assertThat(shown.ok()).isEqualTo("Light the\n");
    assertThat(shown.err()).contains("warning", "spread evenly");
    assertThat(Cli.run("subtitles", take, "--script", script).ok()).contains("script.txt:2: ");
    assertThat(Cli.run("subtitles", script).refusal()).contains("script.txt");
  }
}
