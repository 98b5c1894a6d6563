package dev.azar.sim.cli.internal.lab;

import static dev.azar.sim.Wheel.cli;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.sim.Estimate;
import dev.azar.sim.Experiment;
import dev.azar.sim.Interval;
import dev.azar.sim.Job;
import dev.azar.sim.Metric;
import dev.azar.sim.Wheel;
import dev.azar.sim.internal.report.EstimateText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareCommandTest {
  @Test
  void aChangeThatChangesNothingGivesExactlyZero() {
    JsonNode run =
        cli("compare", "purgatory", "-n", 2000, "--change", "death.steps=2", "--format", "json")
            .json();

    assertThat(run.get("after")).isEqualTo(run.get("before"));
    assertThat(run.findValues("difference"))
        .hasSizeGreaterThan(1)
        .allSatisfy(
            row ->
                assertThat(row)
                    .isNotEmpty()
                    .allSatisfy(
                        metric ->
                            assertThat(
                                    Stream.of("value", "low", "high")
                                        .map(field -> metric.get(field).asText()))
                                .containsOnly("0")));
  }

  @Test
  void flipsThatCancelOutKeepTheirMargin() {
    Metric win =
        Experiment.prepare(new Wheel(), new Job.Builder().scenario("wheel").build(), warning -> {})
            .metric("win");
    Estimate change =
        new Estimate(
            win,
            100,
            0,
            Optional.of(new Interval(-0.063, 0.063)),
            OptionalDouble.empty(),
            Optional.empty(),
            OptionalLong.empty());

    assertThat(EstimateText.withMargin(change)).isEqualTo("0% ±6.3%");
  }

  @Test
  void aMetricOfOneSideGetsARemarkAndNoEmptyChart(@TempDir Path folder) throws IOException {
    Path report = folder.resolve("report.html");
    // Only a win has a score, and a starter deck beats the first rival but not the last boss.
    cli("compare", "duel", "--rival", 1, "--change", "rival=38", "-n", 3, "--report", report).ok();

    assertThat(Files.readAllLines(report).stream().filter(line -> line.matches("<(p|figure)>.*")))
        .contains("<p>Measured on one side only: score.</p>")
        .anyMatch(line -> line.contains("after minus before"))
        .noneMatch(line -> line.contains("Score of a win"));
  }

  @Test
  void aDifferenceIsAfterMinusBeforeAndIsJudgedInWords() {
    JsonNode win =
        cli("compare", "wheel", "--change", "chance=20", "--format", "json")
            .json()
            .at("/difference/win");

    assertThat(win.get("value").asDouble()).isCloseTo(-0.1, within(0.01));
    assertThat(win.get("exact").asDouble()).isEqualTo(-0.1);
    // Separate runs have the variance 0.21 + 0.16, and the pair 0.09.
    assertThat(win.get("saving").asDouble()).isCloseTo(0.37 / 0.09, within(0.4));
    assertThat(cli("compare", "wheel", "--change", "chance=20").ok())
        .containsPattern("The wheel pays .* real: lower")
        .containsPattern("Pips on the die .* no trial differed");
  }

  @Test
  void aWholePackCanBeTheChange() {
    JsonNode run =
        cli(
                "compare",
                "purgatory",
                "-n",
                500,
                "--change",
                "pack=ordeal",
                "bot=random",
                "--format",
                "json")
            .json();

    assertThat(run.get("after"))
        .isEqualTo(
            cli(
                    "sim",
                    "purgatory",
                    "-n",
                    500,
                    "--pack",
                    "ordeal",
                    "--bot",
                    "random",
                    "--format",
                    "json")
                .json()
                .get("metrics"));
  }

  @Test
  void groupsArePairedByName() {
    JsonNode groups =
        cli("compare", "wheel", "--change", "card=other", "--format", "json").json().get("groups");

    assertThat(groups.at("/odd/difference/win/verdict").asText()).isEqualTo("identical");
    assertThat(groups.at("/even/difference")).isEmpty();
    assertThat(groups.at("/other/after")).isEqualTo(groups.at("/even/before")).isNotEmpty();
  }

  @Test
  void untilDoesNotTakeAFewEqualTrialsForCertainty() {
    assertThat(
            cli("compare", "wheel", "--change", "chance=30", "--until", "0.001", "--format", "json")
                .json()
                .get("trials")
                .asLong())
        .isBetween(3_000L, 3_750L);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "death.stepz=1 | --change death.stepz=1: \"stepz\" is unknown. Did you mean \"steps\"?",
        "death.steps | expected a name, = and a value",
        "bott=random | The options of purgatory are"
      })
  void aBadChangeIsRefused(String change, String message) {
    assertThat(cli("compare", "purgatory", "--change", change).refusal()).contains(message);
  }

  @Test
  void forRareFishUnderMoreLuckPairingNeedsATenthOfTheTrials() {
    JsonNode run =
        cli(
                "compare",
                "fishing",
                "--change",
                "multiplier=105",
                "--casts",
                2000,
                "-n",
                300,
                "--format",
                "json")
            .json();
    ToDoubleFunction<String> width =
        side ->
            run.at("/" + side + "/rarity.rare/high").asDouble()
                - run.at("/" + side + "/rarity.rare/low").asDouble();

    // Independent widths add in squares, and trials go with the square of a width.
    double separate = Math.hypot(width.applyAsDouble("before"), width.applyAsDouble("after"));
    assertThat(Math.pow(separate / width.applyAsDouble("difference"), 2)).isGreaterThan(10);
  }
}
