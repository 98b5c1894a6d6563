package dev.azar.sim.cli.internal.lab;

import static dev.azar.sim.Wheel.cli;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepCommandTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "chance=1..3 | 1 2 3",
        "chance=0..25:10 | 0 10 20",
        "bias=0.1..0.3 | 0.1 0.2 0.3",
        "bias=-0.1..0.1:0.05 | -0.1 -0.05 0 0.05 0.1",
        "card=x,y,../z | x y ../z"
      })
  void thereIsARowForEachValue(String vary, String values) {
    assertThat(
            cli("sweep", "wheel", "--vary", vary, "-n", 10, "--format", "csv")
                .ok()
                .lines()
                .skip(1)
                .map(line -> line.substring(0, line.indexOf(',')))
                .collect(joining(" ")))
        .isEqualTo(values);
  }

  @Test
  void aGridSaysSoWhenNoTrialMeasuredTheChosenMetric() {
    assertThat(
            cli(
                    "sweep",
                    "wheel",
                    "--sides",
                    1,
                    "--vary",
                    "chance=1,2",
                    "--vary",
                    "bias=0,0.1",
                    "--metric",
                    "even/win",
                    "-n",
                    10)
                .ok())
        .contains("No trial measured even/win.");
  }

  @Test
  void eachCellOfAGridIsTheRunThatSimMakes() {
    JsonNode rows =
        cli(
                "sweep",
                "purgatory",
                "--vary",
                "death.steps=1..2",
                "--vary",
                "bot=greedy,random",
                "-n",
                400,
                "--format",
                "json")
            .json()
            .get("rows");

    assertThat(rows).hasSize(4);
    assertThat(rows.at("/1/at")).hasToString("{\"death.steps\":1,\"bot\":\"random\"}");
    assertThat(rows.at("/1/metrics"))
        .isEqualTo(
            cli(
                    "sim",
                    "purgatory",
                    "--set",
                    "death.steps=1",
                    "--bot",
                    "random",
                    "-n",
                    400,
                    "--format",
                    "json")
                .json()
                .get("metrics"));
  }

  @Test
  void aGridShowsTheChosenMetricAsAMatrix() {
    assertThat(
            cli(
                    "sweep",
                    "wheel",
                    "--vary",
                    "chance=0,100",
                    "--vary",
                    "sides=1,2",
                    "--metric",
                    "odd/win",
                    "-n",
                    50)
                .ok())
        .endsWith(
            """
        The wheel pays (odd/win)
        chance \\ sides                  1                2
        0                    0% (to 7.1%)      0% (to 12%)
        100             100% (from 92.9%)  100% (from 88%)
        """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "chance=0..100 --vary sides=1..10 | 1,010 runs, and the limit is 1,000",
        "chance=0..999999999999999999 --vary sides=1..999999999999999999 | the limit is 1,000",
        "chance=9..1 | runs backwards",
        "chance=1..9:0 | above 0",
        "chance=1..x | not a number",
        "chance=, | no value",
        "chance=1,x,3 | not a whole number",
        "chance=1 --vary chance=2 | two different ones",
        "chance=1 --metric wim | Did you mean \"win\""
      })
  void aBadSweepIsRefusedBeforeItStarts(String vary, String message) {
    assertThat(
            cli(Splitter.on(' ').splitToList("sweep wheel --fail-from 0 --vary " + vary).toArray())
                .refusal())
        .contains(message);
  }
}
