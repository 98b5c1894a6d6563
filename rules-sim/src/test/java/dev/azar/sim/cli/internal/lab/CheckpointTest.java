package dev.azar.sim.cli.internal.lab;

import static dev.azar.sim.Wheel.cli;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.azar.sim.Cli;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckpointTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {"sim wheel", "compare wheel --change sides=400", "sweep wheel --vary chance=1..3"})
  void aFinishedRunGoesOnToMoreTrials(String command) {
    run(command + " -n 700 --checkpoint FILE").ok();

    Cli more = run(command + " -n 2000 --format json --checkpoint FILE");

    assertThat(more.err()).contains("Resuming");
    assertThat(more.ok()).isEqualTo(run(command + " -n 2000 --format json").ok());
  }

  @Test
  void aSearchIsResumedToTheSameAnswer() {
    String command = "tune wheel --vary chance=0..100 --target win=62% --checkpoint FILE";

    assertThat(run(command).ok()).isEqualTo(run(command).ok());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "sim purgatory -n 100 --seed 2 | --seed was 1, and is now 2",
        "sim purgatory -n 100 --bot random | --bot was not given, and is now random",
        "sim purgatory -n 100 --pack ordeal | the pack's hash was",
        "sim purgatory -n 100 --set death.steps=1 | the pack's hash was",
        "sim purgatory -n 100 --until 0.1 | --until was not given",
        "sim purgatory -n 99 | it holds 100 trials, more than the 99",
        "compare purgatory -n 100 --change bot=random | the command was sim",
        "sim wheel -n 100 | the scenario was purgatory"
      })
  void theCheckpointOfAnotherRunIsRefusedAndKept(String command, String cause) throws IOException {
    run("sim purgatory -n 100 --checkpoint FILE").ok();
    String kept = Files.readString(file());

    assertThat(run(command + " --checkpoint FILE").refusal()).contains(file().toString(), cause);
    assertThat(file()).hasContent(kept);
  }

  @Test
  void anInputFileCountsByItsContent() throws IOException {
    Path input = Files.writeString(folder.resolve("input.txt"), "one");
    cli("sim", "wheel", "--from", input, "--checkpoint", file()).ok();
    Files.writeString(input, "two");

    assertThat(cli("sim", "wheel", "--from", input, "--checkpoint", file()).refusal())
        .contains("--from was a file with the hash");
  }

  @Test
  void aDamagedOrForeignFileIsRefusedAndKept() throws IOException {
    run("sim wheel -n 100 --checkpoint FILE").ok();
    String whole = Files.readString(file());

    for (String text :
        List.of(
            whole.replace("\"n\":100", "\"n\":101"), whole.substring(0, 300), "my notes", "{}")) {
      Files.writeString(file(), text);
      assertThat(run("sim wheel -n 100 --checkpoint FILE").refusal()).contains(file().toString());
      assertThat(file()).hasContent(text);
    }
  }

  @Test
  void theGoldenCheckpointResumes() throws IOException {
    try (InputStream golden = getClass().getResourceAsStream("/golden/checkpoint-1.json")) {
      Files.copy(golden, file());
    }
    String command = "compare wheel --change sides=8 -n 500 --format json";

    Cli resumed = run(command + " --checkpoint FILE");

    assertThat(resumed.err()).contains("which holds 100 trials");
    assertThat(resumed.ok()).isEqualTo(run(command).ok());
  }

  private Path file() {
    return folder.resolve("checkpoint.json");
  }

  private Cli run(String command) {
    return cli(
        Splitter.on(' ')
            .splitToStream(command)
            .map(word -> word.equals("FILE") ? file() : word)
            .toArray());
  }
}
