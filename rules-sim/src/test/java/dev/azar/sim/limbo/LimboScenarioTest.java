package dev.azar.sim.limbo;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.sim.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LimboScenarioTest {
  private static JsonNode day(int players) {
    return Cli.run("sim", "limbo", "-n", 2, "--players", players, "--format", "json")
        .json()
        .get("metrics");
  }

  @Test
  void aLonePlayerMeetsNobodyAndWaitsFortySecondsForEachSpectre() {
    JsonNode alone =
        Cli.run("sim", "limbo", "-n", 8, "--players", 1, "--runs", 10, "--format", "json")
            .json()
            .get("metrics");

    assertThat(
            Stream.of("echo.real", "soul.real", "coliseum.matched", "coliseum.wait")
                .map(metric -> alone.get(metric).get("value").asDouble()))
        .containsExactly(0.0, 0.0, 0.0, 40.0);
  }

  @Test
  void morePlayersMakeTheWorldMoreInhabited() {
    JsonNode few = day(3);
    JsonNode many = day(150);

    assertThat(List.of("echo.real", "soul.real", "coliseum.matched"))
        .allSatisfy(
            metric ->
                assertThat(many.get(metric).get("value").asDouble())
                    .isGreaterThan(few.get(metric).get("value").asDouble()));
  }

  @Test
  void aKeptDayVerifies(@TempDir Path folder) throws IOException {
    Cli.run("sim", "limbo", "-n", 1, "--players", 3, "--keep", folder).ok();

    try (Stream<Path> kept = Files.list(folder)) {
      assertThat(kept)
          .isNotEmpty()
          .allSatisfy(file -> assertThat(Cli.run("verify", file).ok()).contains(": ok"));
    }
  }

  @Test
  void badOptionsAndPackValuesAreRefused() {
    assertThat(Cli.run("sim", "limbo", "--players", 0).refusal())
        .contains("--players", "from 1 to");
    assertThat(Cli.run("sim", "limbo", "--set", "perMinute.thanks=0").refusal())
        .contains("perMinute.thanks", "from 1 to");
  }
}
