package dev.azar.sim.cli.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.InputFile;
import dev.azar.data.Recording;
import dev.azar.sim.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorldCommandsTest {
  private static final Path GOLDEN =
      Path.of(
          System.getProperty("azar.root"), "rules-sim/src/test/resources/golden/replays/dial.json");

  @TempDir Path folder;

  @Test
  void aNameThatIsLikeNoneGetsTheListOfNames() {
    assertThat(Cli.run("check", "xyzzy").refusal())
        .contains("there is no game or world \"xyzzy\". Those registered are ", "chess, coliseum");
  }

  @Test
  void listShowsWorlds() {
    assertThat(Cli.run("list").ok()).containsPattern("world +dial ");
  }

  @Test
  void checkHoldsAWorldToTheLawsOfWorlds() {
    assertThat(Cli.run("check", "dial", "-n", 4, "--steps", 30).ok())
        .contains("the laws hold in 4 random runs", "extra ticks change nothing")
        .doesNotContain("secret");
  }

  @Test
  void theGoldenReplayIsWrittenBackAsItWasRead() throws IOException {
    Path newest = GOLDEN.resolveSibling("dial-format-2.json");

    assertThat(Recording.read(InputFile.of(newest)).text()).isEqualTo(Files.readString(newest));
  }

  @Test
  void replayTellsEachCommandWithItsTime() {
    assertThat(Cli.run("replay", GOLDEN).ok())
        .contains("dial, 5 steps", "At 1,900 ms: \"press\"\nRefused: ", "The fish is lost.");
    assertThat(Cli.run("replay", GOLDEN, "--seat", 0).refusal()).contains("has no seats");
  }

  @Test
  void verifyNamesTheStepWhoseTimeWasChanged() throws IOException {
    Cli verify = Cli.run("verify", edited("\"at\":2000", "\"at\":2001"));

    assertThat(verify.status()).isEqualTo(1);
    assertThat(verify.out()).contains("step 3 differs");
  }

  @Test
  void aReplayThatCannotBeRunIsBadInput() throws IOException {
    assertThat(Cli.run("verify", edited("\"tick\"", "\"tock\"")).refusal())
        .contains("edited.json", "tock");
    assertThat(Cli.run("verify", edited("\"dial\"", "\"dail\"")).refusal())
        .contains("there is no world \"dail\"");
    assertThat(Cli.run("verify", edited("\"lose\":3", "\"lose\":0")).refusal())
        .contains("edited.json", "lose");
  }

  @Test
  void aWorldsPackIsExportedAndChecked() {
    Cli.run("pack", "export", "dial", folder.resolve("pack")).ok();

    assertThat(Cli.run("pack", "check", folder.resolve("pack")).ok())
        .contains("fishing: \"default\"");
  }

  private Path edited(String from, String to) throws IOException {
    return Files.writeString(
        folder.resolve("edited.json"), Files.readString(GOLDEN).replace(from, to));
  }
}
