package dev.azar.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.Registry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Replays that a release wrote. They are never regenerated: every later release must verify them.
 */
class GoldenReplaysTest {
  static List<Path> goldenReplays() throws IOException {
    try (Stream<Path> files =
        Files.list(
            Path.of(
                System.getProperty("azar.root"), "rules-sim/src/test/resources/golden/replays"))) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("goldenReplays")
  void stillVerifies(Path replay) {
    assertThat(Cli.run("verify", replay).ok()).contains(": ok, ");
  }

  @Test
  void everyGameAndWorldHasOne() throws IOException {
    List<String> recorded =
        goldenReplays().stream().map(file -> file.getFileName().toString()).toList();

    assertThat(Registry.gamesAndWorlds())
        .allSatisfy(game -> assertThat(recorded).contains(game.name() + ".json"));
  }
}
