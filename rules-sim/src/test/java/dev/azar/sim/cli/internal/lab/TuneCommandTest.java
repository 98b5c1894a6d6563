package dev.azar.sim.cli.internal.lab;

import static dev.azar.sim.Wheel.cli;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.sim.Cli;
import dev.azar.sim.Estimate;
import dev.azar.sim.Experiment;
import dev.azar.sim.Interval;
import dev.azar.sim.Job;
import dev.azar.sim.Metric;
import dev.azar.sim.Wheel;
import dev.azar.sim.internal.study.TargetSearch;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TuneCommandTest {
  @Test
  void itFindsAWholeNumberAndConfirmsItOnFreshSeeds() {
    JsonNode found = tune("sides=1..60", "pips=10.5").json();

    assertThat(found.get("verdict").asText()).isEqualTo("met");
    assertThat(found.get("value").asText()).isEqualTo("20");
    assertThat(found.get("metrics"))
        .isEqualTo(
            cli(
                    "sim",
                    "wheel",
                    "--sides",
                    20,
                    "--seed",
                    found.at("/confirmed/seed").asText(),
                    "--format",
                    "json")
                .json()
                .get("metrics"))
        .isNotEqualTo(cli("sim", "wheel", "--sides", 20, "--format", "json").json().get("metrics"));
  }

  @Test
  void aValueThatBothRunsPutBesideTheTargetDoesNotMeetIt() {
    // The wheel pays 30% give or take 0.9%, so the target is over one margin away, and under two.
    JsonNode run =
        cli(
                "tune",
                "wheel",
                "--vary",
                "chance=30..40:10",
                "--target",
                "win=30.8%",
                "--format",
                "json")
            .json();

    assertThat(run.get("target").asDouble() - run.at("/confirmed/value").asDouble())
        .isBetween(0.009, 0.018);
    assertThat(run.get("verdict").asText()).isEqualTo("nearest");
  }

  @Test
  void aStepLongerThanTheRangeIsRefused() {
    assertThat(cli("tune", "wheel", "--vary", "chance=0..100:500", "--target", "win=50%").refusal())
        .contains("the step is longer than the range");
  }

  @Test
  void itFindsAFractionBetweenWholeEnds() {
    JsonNode found =
        cli(
                "tune",
                "wheel",
                "--chance",
                0,
                "--vary",
                "bias=0..1",
                "--target",
                "win=43.7%",
                "--until",
                "0.003",
                "--format",
                "json")
            .json();

    assertThat(found.get("value").asDouble()).isCloseTo(0.437, within(0.006));
  }

  @Test
  void itSaysSoWhenTheStepsPassOverTheTarget() {
    JsonNode found = tune("chance=0..100:20", "win=0.47").json();

    assertThat(found.get("verdict").asText()).isEqualTo("nearest");
    assertThat(found.get("value").asInt()).isEqualTo(40);
  }

  @Test
  void itSaysSoWhenTheTargetLiesOutsideTheRange() {
    Cli run = cli("tune", "wheel", "--vary", "chance=0..40", "--target", "win=50%");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .contains("The target lies outside the range: over chance=0..40, win runs from 0% to ");
  }

  @Test
  void aTargetAtAnEndOfTheRangeIsWithinIt() {
    assertThat(tune("chance=50..90", "win=50%").json().get("value").asInt()).isEqualTo(50);
  }

  @Test
  void theSearchFindsTheFirstCrossingOfAHillWhoseEndsAreBothBelow() {
    Metric pips =
        Experiment.prepare(new Wheel(), new Job.Builder().scenario("wheel").build(), warning -> {})
            .metric("pips");

    TargetSearch.Found found =
        TargetSearch.among(
            101,
            1_600,
            (place, rough) -> {
              double value = (double) place * (100 - place);
              return Optional.of(
                  new Estimate(
                      pips,
                      9,
                      value,
                      Optional.of(new Interval(value - 1, value + 1)),
                      OptionalDouble.empty(),
                      Optional.empty(),
                      OptionalLong.empty()));
            });

    assertThat(found.best()).hasValue(20);
    assertThat(found.crossings()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "chance=1,2 | win=0.5 | needs a range",
        "chance=0..100 | win=50 | add %",
        "chance=0..100 | wim=0.5 | Did you mean",
        "chance=0..100 | win=half | not a number"
      })
  void aBadQuestionIsRefused(String vary, String target, String message) {
    assertThat(tune(vary, target).refusal()).contains(message);
  }

  private static Cli tune(String vary, String target) {
    return cli("tune", "wheel", "--vary", vary, "--target", target, "--format", "json");
  }

  @Test
  void onTheDialItFindsTheHitChanceOfTheGamblersRuin() {
    double hit =
        cli(
                "tune",
                "dial",
                "--win",
                5,
                "--lose",
                3,
                "--vary",
                "hit=0..1",
                "--target",
                "landed=50%",
                "-n",
                30_000,
                "--format",
                "json")
            .json()
            .get("value")
            .asDouble();

    // With r = (1 - p) / p the fish is landed at (1 - r³) / (1 - r⁸), which is a half at p =
    // 0.5326.
    assertThat(hit).isCloseTo(0.5326, within(0.003));
    assertThat(
            cli("exact", "dial", "--win", 5, "--lose", 3, "--hit", hit, "--format", "json")
                .json()
                .at("/metrics/landed/value")
                .asDouble())
        .isCloseTo(0.5, within(0.012));
  }
}
