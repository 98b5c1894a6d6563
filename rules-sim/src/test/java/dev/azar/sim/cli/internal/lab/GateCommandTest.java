package dev.azar.sim.cli.internal.lab;

import static dev.azar.sim.Wheel.cli;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.sim.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GateCommandTest {
  @TempDir Path folder;

  /** The wheel pays 30%, give or take 0.9% in 10,000 trials. */
  @ParameterizedTest
  @CsvSource({
    "25%..35%, 0, pass",
    "at least 0.25, 0, pass",
    "at most 35%, 0, pass",
    "0.25 to 0.35, 0, pass",
    "35%..45%, 1, FAIL",
    "at most 25%, 1, FAIL",
    "29.5%..30.5%, 1, too few trials to tell"
  })
  void theWholeIntervalDecides(String band, int status, String verdict) throws IOException {
    Cli run = cli("gate", gate("checks:\n- scenario: wheel\n  expect:\n    win: " + band));

    assertThat(run.status()).as(run.err()).isEqualTo(status);
    assertThat(run.out().lines().filter(line -> line.startsWith("win")))
        .singleElement()
        .asString()
        .endsWith(verdict);
  }

  /** No coin falls heads, and 100 such trials can hide a share of 3%. */
  @ParameterizedTest
  @CsvSource({
    "0..4%, pass",
    "at most 1%, too few trials to tell",
    "1%..2%, too few trials to tell",
    "at least 4%, FAIL"
  })
  void whatNoTrialSawIsNotTakenForImpossible(String band, String verdict) throws IOException {
    Path gate =
        gate(
            "checks: [{scenario: wheel, trials: 100, options: {chance: 0}, expect: {heads: "
                + band
                + "}}]");

    assertThat(cli("gate", gate).out()).containsPattern("heads .* " + verdict);
  }

  @Test
  void moreTrialsSettleWhatFewCouldNot() throws IOException {
    Path gate = gate("checks: [{scenario: wheel, trials: 50, expect: {odd/pips: 2.9..3.1}}]");

    assertThat(cli("gate", gate).status()).isEqualTo(1);
    assertThat(
            cli("gate", gate, "-n", 50_000, "--format", "json")
                .json()
                .at("/checks/0/expect/odd~1pips/verdict")
                .asText())
        .isEqualTo("pass");
  }

  @Test
  void aGroupThatNoTrialEntersDoesNotPass() throws IOException {
    Cli run =
        cli(
            "gate",
            gate("checks: [{scenario: wheel, options: {sides: 1}, expect: {even/win: 0..1}}]"));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("never measured");
  }

  @Test
  void packsAndFilesAreFoundFromTheGatesFolder() throws IOException {
    Files.writeString(folder.resolve("input.txt"), "abc");
    Files.writeString(
        Files.createDirectory(folder.resolve("mine")).resolve("pack.yaml"),
        "{format: 1, game: purgatory, name: mine, extends: default}");
    Path gate =
        gate(
            """
        checks:
          - {scenario: wheel, options: {from: input.txt}, expect: {win: 0..1}}
          - {scenario: purgatory, pack: mine, set: [death.steps=1], trials: 100, expect: {win: 0..1}}
        """);

    JsonNode checks = cli("gate", gate, "--format", "json").json().get("checks");

    assertThat(checks.at("/0/letters").asInt()).isEqualTo(3);
    assertThat(checks.at("/1/pack/name").asText()).isEqualTo("mine");
    assertThat(checks.at("/1/pack/overrides/0").asText()).isEqualTo("death.steps=1");
  }

  @Test
  void everyFaultIsListedWithItsPlace() throws IOException {
    assertThat(
            cli(
                    "gate",
                    gate(
                        """
        checks:
          - scenario: weel
            expect: {win: 0..1}
          - scenario: wheel
            expect: {win: half, pips: 5..1}
          - scenario: wheel
        """))
                .refusal())
        .contains(
            "gate.yaml:2: ",
            "Did you mean \"wheel\"",
            "gate.yaml:5: win: \"half\" is no range",
            "runs backwards",
            "gate.yaml:6: ",
            "expects nothing");
    assertThat(
            cli("gate", gate("checks: [{scenario: wheel, expect: {wim: 0..1, win: 25..35}}]"))
                .refusal())
        .contains("check 1 (wheel)", "Did you mean \"win\"", "add %");
    assertThat(cli("gate", gate("")).refusal()).contains("at least one check");
  }

  private Path gate(String text) throws IOException {
    return Files.writeString(folder.resolve("gate.yaml"), text);
  }
}
