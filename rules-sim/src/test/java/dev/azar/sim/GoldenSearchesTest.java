package dev.azar.sim;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A search's checkpoint holds its runs in order, so it lasts only while the search keeps them. */
class GoldenSearchesTest {
  private static final Path GOLDEN =
      Path.of(System.getProperty("azar.root"), "rules-sim/src/test/resources/golden");

  @TempDir Path folder;

  @Test
  void aCheckpointOfDeckStillGivesWhatAnUnbrokenSearchDoes() throws IOException {
    Path trunk =
        Files.writeString(
            folder.resolve("trunk.txt"),
            IntStream.rangeClosed(1, 30).mapToObj(id -> "2x " + id + "\n").collect(joining()));

    assertResumes(
        "checkpoint-2-deck.json",
        "deck",
        "--trunk",
        trunk,
        "--rival",
        17,
        "--budget",
        2000,
        "--pack",
        "default@2");
  }

  @Test
  void aCheckpointOfSkillStillGivesWhatAnUnbrokenLadderDoes() throws IOException {
    assertResumes(
        "checkpoint-2-skill.json", "skill", "purgatory", "-n", 200, "--rungs", "random,greedy");
  }

  private void assertResumes(String golden, Object... command) throws IOException {
    List<Object> words = new ArrayList<>(List.of(command));
    words.add("--checkpoint");
    words.add(Files.copy(GOLDEN.resolve(golden), folder.resolve(golden)));

    Cli resumed = Cli.run(words.toArray());

    assertThat(resumed.err()).contains("Resuming from");
    assertThat(resumed.ok()).isEqualTo(Cli.run(command).ok());
  }
}
