package dev.azar.sim.purgatory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.sim.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArenaScenarioTest {
  @ParameterizedTest
  @CsvSource({"Qh7, random, 0.056", "Nf7, greedy, 0.250", "Bg6, greedy, 0.526"})
  void agreesWithAnIndependentModel(String piece, String bot, double expected) {
    int trials = 100_000;
    double roundingOfTheModel = 0.0005;
    double bound = 3.29 * Math.sqrt(expected * (1 - expected) / trials) + roundingOfTheModel;

    JsonNode result =
        Cli.run(
                "sim",
                "purgatory",
                "--piece",
                piece,
                "--bot",
                bot,
                "-n",
                trials,
                "--format",
                "json")
            .json();

    assertThat(result.at("/metrics/win/value").doubleValue()).isCloseTo(expected, within(bound));
  }

  @Test
  void aPieceThatCouldNotGiveMateIsRefused() {
    assertThat(Cli.run("sim", "purgatory", "--piece", "Ke1").refusal())
        .contains("--piece: a king cannot give mate");
  }
}
