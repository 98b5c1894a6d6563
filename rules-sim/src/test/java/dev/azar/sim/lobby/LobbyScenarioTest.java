package dev.azar.sim.lobby;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import dev.azar.data.GamePlugin;
import dev.azar.data.Registry;
import dev.azar.sim.Cli;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LobbyScenarioTest {
  private static JsonNode metrics(String options) {
    return Cli.run((Object[]) ("sim lobby --format json " + options).split(" ", -1))
        .json()
        .get("metrics");
  }

  private static double value(JsonNode metrics, String name) {
    return metrics.get(name).get("value").asDouble();
  }

  /** The wait's standard deviation is under 87 s, so 2.9 s is the 99.9% bound of 10,000 rooms. */
  @Test
  void aLoneSilentHostOfFourSeatsStartsAfter511SecondsOnAverage() {
    JsonNode metrics = metrics("-n 10000 --humans-per-hour 0 --patience never");

    assertThat(value(metrics, "wait")).isCloseTo(511, within(2.9));
    assertThat(value(metrics, "started")).isEqualTo(1);
    assertThat(value(metrics, "multi-human")).isZero();
  }

  @Test
  void withoutRegularsOrVisitorsNoRoomStarts() {
    assertThat(
            value(metrics("-n 8 --regulars off --humans-per-hour 0 --patience never"), "started"))
        .isZero();
  }

  /**
   * Three arrivals ten minutes apart on average, then three quiet minutes; the deviation is 1,039
   * s.
   */
  @Test
  void withoutRegularsPatientHumansWaitForEachOther() {
    JsonNode metrics = metrics("-n 4000 --regulars off --humans-per-hour 6 --patience never");

    assertThat(value(metrics, "wait")).isCloseTo(1_980, within(55.0));
    assertThat(value(metrics, "multi-human")).isEqualTo(1);
  }

  /**
   * With two seats the wait is uniform from 360 to 660 s: (600 / 300)(e^-0.6 - e^-1.1) = 0.4319.
   */
  @Test
  void aHostGivesUpAtTheRateThatPatienceSets() {
    assertThat(value(metrics("-n 4000 --seats 2 --humans-per-hour 0 --patience 10"), "started"))
        .isCloseTo(0.4319, within(0.026));
  }

  static List<String> games() {
    return Lists.transform(Registry.games(), GamePlugin::name);
  }

  @ParameterizedTest
  @MethodSource("games")
  void everyRegisteredGameCanBeSeated(String game) {
    assertThat(
            value(
                metrics("-n 1 --patience never --set longestMatch=12 --game " + game),
                "match.steps"))
        .isPositive();
  }

  @Test
  void theMatchMetricsSayHowFewRoomsTheyRestOn() {
    Cli usual = Cli.run("sim", "lobby", "-n", 12, "--game", "purgatory-duel");
    Cli chosen =
        Cli.run(
            "sim",
            "lobby",
            "-n",
            12,
            "--game",
            "purgatory-duel",
            "--played",
            3,
            "--patience",
            "never");

    assertThat(usual.ok()).containsPattern("\\(first 10 rooms\\) +match.finished");
    assertThat(usual.err()).contains("first 10 rooms", "--played");
    // The lower limit for 3 of 3 is the cube root of 2.5%, or 29%; for 12 of 12 it would be 74%.
    assertThat(chosen.ok()).containsPattern("\\(first 3 rooms\\) +match.finished +100% +29% to");
    assertThat(chosen.err()).doesNotContain("--played");
  }

  @Test
  void badOptionsAreNamed() {
    assertThat(
            Cli.run(
                    "sim",
                    "lobby",
                    "--game",
                    "purgatory-duel",
                    "--game-options",
                    "piece=Nf7|piece=Qh7")
                .refusal())
        .contains("--game-options", "twice");
    assertThat(Cli.run("sim", "lobby", "--seats", 14).refusal()).contains("--seats 14", "2 to 13");
    assertThat(Cli.run("sim", "lobby", "--patience", "soon").refusal())
        .contains("--patience", "never");
    assertThat(Cli.run("sim", "lobby", "--humans-per-hour=-1").refusal())
        .contains("--humans-per-hour");
    assertThat(Cli.run("sim", "lobby", "--game", "purgatory-dual").refusal())
        .contains("purgatory-duel");
  }
}
