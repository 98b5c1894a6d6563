package dev.azar.sim.voyage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.sim.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CareerScenarioTest {
  @TempDir Path folder;

  private static Cli run(String line, Object... more) {
    return Cli.run(Stream.concat(Stream.of(line.split(" ")), Stream.of(more)).toArray());
  }

  private static double value(JsonNode metrics, String name) {
    return metrics.get(name).get("value").asDouble();
  }

  private static double sum(JsonNode metrics, String prefix) {
    return metrics.properties().stream()
        .filter(metric -> metric.getKey().startsWith(prefix))
        .mapToDouble(metric -> metric.getValue().get("value").asDouble())
        .sum();
  }

  @Test
  void everyCoinIsAccountedForAndWhatIsNotReachedIsOnlyABound() {
    JsonNode result = run("sim career --days 2 -n 3 --format json").json();

    assertThat(result.get("groups").fieldNames())
        .toIterable()
        .containsExactly("casual", "regular", "hardcore");
    result
        .get("groups")
        .properties()
        .forEach(
            group -> {
              JsonNode metrics = group.getValue();
              double balance = value(metrics, "coins.earned") - value(metrics, "coins.spent");
              assertThat(value(metrics, "balance")).isEqualTo(balance);
              assertThat(
                      result.at("/series/balance/groups/" + group.getKey() + "/1/p50").asDouble())
                  .isEqualTo(balance);
              assertThat(sum(metrics, "source.")).isEqualTo(value(metrics, "coins.earned"));
              assertThat(sum(metrics, "sink.")).isEqualTo(value(metrics, "coins.spent"));
            });
    assertThat(result.at("/groups/casual/hours/capped").asInt()).isOne();
    assertThat(result.at("/groups/casual/hours/value").asDouble()).isCloseTo(1, within(0.05));
    assertThat(result.at("/groups/hardcore/finished/value").asDouble()).isOne();
  }

  /** With {@code -Dazar.career.days=45} it is a casual player's whole season. */
  @Test
  void aCareersReplayVerifies() throws IOException {
    int days = Integer.getInteger("azar.career.days", 3);
    run("sim career --player casual -n 1 --days " + days + " --keep", folder).ok();

    try (Stream<Path> kept = Files.list(folder)) {
      Path replay = kept.findFirst().orElseThrow();
      assertThat(Cli.run("verify", replay).ok()).contains(": ok, ");
      assertThat(Files.readAllLines(replay)).hasSizeGreaterThan(500 * days);
    }
  }

  @Test
  void aSeasonPaysEachBoardsPlacesThatAreFilled() {
    String shortSeason = " --set season.days=1 --set players.casual.share=1000000 --format json";
    JsonNode twelve = run("sim season -n 1 --players 12" + shortSeason).json().get("metrics");
    JsonNode two = run("sim season -n 1 --players 2" + shortSeason).json().get("metrics");

    // Each of four boards pays 22,000 to its first ten places, and 15,000 to its first two.
    assertThat(value(twelve, "prizes")).isEqualTo(88_000);
    assertThat(value(two, "prizes")).isEqualTo(60_000);
    assertThat(value(twelve, "prizes.casual")).isOne();
    assertThat(value(twelve, "most-coins.tenth"))
        .isStrictlyBetween(value(twelve, "most-coins.last"), value(twelve, "most-coins.first"));
    assertThat(two.has("most-coins.tenth")).isFalse();
  }

  /** Each cast takes two commands, and each hit one: more in all than a replay keeps. */
  @Test
  void theEventsCoverAllOfALongCareer() {
    JsonNode result =
        run("sim career --player hardcore --days 20 -n 1 --explain --format json").json();
    double casts = value(result.get("metrics"), "casts");

    assertThat(result.at("/events/line-cast/total").asDouble()).isEqualTo(casts);
    assertThat(2 * casts + result.at("/events/fought.hit/total").asLong()).isGreaterThan(150_000);
  }

  @Test
  void theEventsOfASeasonAreThoseOfAllItsPlayers() {
    JsonNode result =
        run("sim season -n 1 --players 2 --set season.days=1 --explain --format json").json();

    assertThat(result.at("/events/landed/total").asDouble())
        .isEqualTo(
            value(result.get("metrics"), "most-fish.first")
                + value(result.get("metrics"), "most-fish.last"));
  }

  @Test
  void theTurnBasedGamesPackHasNoUpkeepOrFares() {
    JsonNode metrics =
        run("sim career --pack default --player regular --days 1 -n 1 --format json")
            .json()
            .get("metrics");

    assertThat(value(metrics, "source.quest")).isPositive();
    assertThat(value(metrics, "sink.upkeep") + value(metrics, "sink.fare")).isZero();
  }

  @Test
  void badOptionsAreNamed() {
    assertThat(run("sim career --player casul").refusal()).contains("Did you mean \"casual\"");
    assertThat(run("sim career --days 0").refusal()).contains("days", "from 1 to 1000");
  }
}
