package dev.azar.sim.coliseum;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.sim.Cli;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FightScenarioTest {
  private static double win(Object... options) {
    Object[] command =
        Stream.concat(
                Stream.of("sim", "coliseum", "-n", 3000, "--format", "json"),
                Arrays.stream(options))
            .toArray();
    return Cli.run(command).json().at("/metrics/win/value").asDouble();
  }

  @Test
  void equalLevelsGiveEvenOddsAndRescalingEvensOutFiveLevels() {
    assertThat(win("--levels", "20,20")).isBetween(0.47, 0.53);
    assertThat(win("--levels", "20,25")).isBetween(0.47, 0.53);
    assertThat(win("--levels", "20,25", "--unscaled")).isLessThan(0.3);
  }

  @Test
  void rescalingDoesNotTeachTheMovesOfAHigherLevel() {
    assertThat(win("--levels", "12,17")).isLessThan(0.4);
    assertThat(win("--levels", "12,17", "--set", "fight.learnLevels=[1,1,1,1,1,1]"))
        .isBetween(0.47, 0.53);
  }

  @Test
  void badLevelsAndBadRowsAreRefusedWithTheirPlace() {
    assertThat(Cli.run("sim", "coliseum", "--levels", "20").refusal())
        .contains("--levels", "20,25");
    assertThat(Cli.run("sim", "coliseum", "--levels", "0,101").refusal()).contains("from 1 to 100");
    assertThat(Cli.run("sim", "coliseum", "--set", "moves[0].type=embr").refusal())
        .contains("Did you mean \"ember\"?");
  }

  @Test
  void theFightObeysTheLaws() {
    assertThat(Cli.run("check", "coliseum", "-n", 4).status()).isZero();
  }

  @Test
  void itCanBePlayedByTypingAMovesName() {
    assertThat(Cli.typing("shove\n", "play", "coliseum", "--levels", "5,5").ok())
        .containsPattern("Your [A-Za-z ]+ uses Shove");
  }
}
