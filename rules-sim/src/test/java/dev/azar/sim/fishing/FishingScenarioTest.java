package dev.azar.sim.fishing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import dev.azar.sim.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FishingScenarioTest {
  @Test
  void simulationAgreesWithTheAnalysisForAllTwentyFiveRodsAndBaits() {
    for (int rod = 1; rod <= 5; rod++) {
      for (int bait = 1; bait <= 5; bait++) {
        // 225 comparisons: 4.9 standard errors keeps the whole of them within 99.9%, at 100 trials.
        assertAgreement(
            4.9, 9, "sim", "fishing", "--rod", rod, "--bait", bait, "--casts", 10_000, "-n", 100);
      }
    }
  }

  @Test
  void itAgreesOverAFewCastsWhereEmptyMetersMatterMost() {
    assertAgreement(
        3.9, 9, "sim", "fishing", "--rod", 5, "--bait", 5, "--boat", "--casts", 100, "-n", 10_000);
  }

  @Test
  void itAgreesWhenEachFishMustBeLanded() {
    assertAgreement(
        4,
        10,
        "sim",
        "fishing",
        "--rod",
        3,
        "--island",
        "frostfall",
        "--timing",
        90,
        "--casts",
        1000,
        "-n",
        200);
  }

  @ParameterizedTest
  @CsvSource({"--hit, 0.55, tug", "--hit, 0.55, race", "--timing, 140, tug", "--timing, 400, race"})
  void theDialAgreesWithItsChain(String skill, String value, String scoring) {
    assertAgreement(3.9, 3, "sim", "dial", skill, value, "--scoring", scoring, "-n", 40_000);
  }

  @Test
  void exactIsTheLongRunUnlessItIsGivenCasts() {
    JsonNode longRun = Cli.run("exact", "fishing", "--format", "json").json();
    JsonNode tenCasts = Cli.run("exact", "fishing", "--casts", 10, "--format", "json").json();

    assertThat(longRun.at("/metrics/rarity.epic/value").asDouble())
        .isCloseTo(0.01758231, within(5e-9));
    assertThat(longRun.at("/metrics/rarity.epic/low").isMissingNode()).isTrue();
    assertThat(longRun.at("/tables/wait/mythic/worst").asInt()).isEqualTo(6667);
    assertThat(longRun.at("/tables/wait/mythic/50%").asInt())
        .isEqualTo(2311); // ln 2 / 0.0003, rounded up
    assertThat(tenCasts.at("/metrics/rarity.epic/value").asDouble()).isCloseTo(0.015, within(1e-9));
  }

  @Test
  void exactPrintsTablesAndCsv() {
    assertThat(Cli.run("exact", "fishing").ok()).containsPattern("coins +0 +4 +12 +26 +51");
    assertThat(Cli.run("exact", "dial", "--hit", 1, "--format", "csv", "--seed", 3).ok())
        .contains("group,metric,value\n,landed,1\n", "\n,presses,5\n");
  }

  @Test
  void whatNeverHappensIsSaidSo() {
    Object[] noMythics = {
      "exact", "fishing", "--set", "pity.enabled=false", "--set", "rarityLadder[0].mythic=0"
    };

    assertThat(Cli.run(noMythics).ok()).containsPattern("drought.mythic +never");
  }

  @Test
  void keptFightsVerify(@TempDir Path folder) throws IOException {
    Cli.run("sim", "dial", "--hit", 0.5, "-n", 50, "--keep", folder).ok();

    try (Stream<Path> files = Files.list(folder)) {
      assertThat(files)
          .hasSize(4)
          .allSatisfy(file -> assertThat(Cli.run("verify", file).ok()).contains(": ok, "));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "sim fishing --rod 6 | --rod: must be from 1 to 5, but is 6.",
        "exact fishing --bait 0 | --bait: must be from 1 to 5",
        "exact fishing --island frostfal | Did you mean \"frostfall\"?",
        "exact fishing --casts 0 | --casts: must be from 1",
        "sim dial --hit 55 | --hit: must be from 0 to 1",
        "sim dial --hit 0.5 --timing 80 | Give one.",
        "exact dial --rod 0 | --rod: must be from 1 to 5",
        "exact purgatory | purgatory has no exact analysis"
      })
  void badOptionsAreRefused(String command, String message) {
    assertThat(Cli.run(Splitter.on(' ').splitToList(command).toArray()).refusal())
        .contains(message);
  }

  private static void assertAgreement(double standardErrors, int metrics, Object... command) {
    JsonNode result =
        Cli.run(Stream.concat(Arrays.stream(command), Stream.of("--format", "json")).toArray())
            .json();

    assertThat(
            result.get("metrics").properties().stream()
                .filter(metric -> metric.getValue().has("exact")))
        .hasSize(metrics)
        .allSatisfy(
            metric -> {
              JsonNode estimate = metric.getValue();
              double error =
                  (estimate.get("high").asDouble() - estimate.get("low").asDouble()) / 2 / 1.96;
              assertThat(estimate.get("value").asDouble())
                  .as("%s of %s", metric.getKey(), Arrays.asList(command))
                  .isCloseTo(estimate.get("exact").asDouble(), within(standardErrors * error));
            });
  }
}
