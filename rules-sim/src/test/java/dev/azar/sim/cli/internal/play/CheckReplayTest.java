package dev.azar.sim.cli.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.sim.Cli;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class CheckReplayTest {
  private static final Path GOLDEN =
      Path.of(System.getProperty("azar.root"), "rules-sim/src/test/resources/golden/replays");

  @Test
  void theReplayOfAMatchOrOfARunIsChecked() {
    assertThat(Cli.run("check", "--replay", GOLDEN.resolve("purgatory-duel.json")).ok())
        .contains("the laws hold");
    assertThat(Cli.run("check", "--replay", GOLDEN.resolve("dial.json")).ok())
        .contains("the laws hold");
  }

  @Test
  void itTakesAGameOrAReplayButNotBoth() {
    Path replay = GOLDEN.resolve("purgatory-duel.json");

    assertThat(Cli.run("check").refusal()).contains("either");
    assertThat(Cli.run("check", "chess", "--replay", replay).refusal()).contains("either");
    assertThat(Cli.run("check", "--replay", replay, "--set", "a=1").refusal()).contains("--set");
    assertThat(Cli.run("check", "--replay", replay, "--seed", "2").refusal())
        .contains("its own seed");
    assertThat(Cli.run("check", "--replay", "gone.json").refusal()).contains("gone.json");
  }
}
