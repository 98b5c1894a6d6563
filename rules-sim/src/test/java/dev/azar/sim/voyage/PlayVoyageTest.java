package dev.azar.sim.voyage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.sim.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Under seed 1 the first bite is a small common fish, whose passes take 360 / (200 + 40) s. */
class PlayVoyageTest {
  @TempDir Path folder;

  @Test
  void throughAPipePressesAreTypedAsTimes() {
    String typed =
        """
        take
        cast
        look
        750 760 100, 2400
        3750 5250 6750 8250 9750
        odds
        boards
        wait 45d
        boards
        dance
        wait
        """;

    assertThat(Cli.typing(typed, "play", "voyage").ok())
        .containsSubsequence(
            "on the target at 750 ms, give or take 100",
            "[|" + " ".repeat(25) + "=".repeat(8) + " ".repeat(26) + "] 0 of 5",
            "A hit, dead on.",
            "This pass has scored.",
            "100 ms has already passed.",
            "A miss, 150 ms late.",
            "You land Sardine",
            "catch 3 fish [1/3]",
            "Luck 100.",
            "mythic        0.03%",
            "within 6,666 fish",
            "Season 1, day 1 of 45.",
            "You (1)",
            "Season 2, day 1 of 45.",
            "That is no action.",
            "Nothing is due.");
  }

  @Test
  void aGameSavedInMidFightGoesOnThereAndVerifies() {
    Path save = folder.resolve("voyage.json");
    Cli.typing("cast\n750 2250\nquit\n", "play", "voyage", "--save", save).ok();

    assertThat(Cli.typing("99999\n", "play", "voyage", "--save", save).ok())
        .containsSubsequence("on the target at 3750 ms", "The fish is lost.", "0 coins, 1 cast,");
    assertThat(Cli.run("verify", save).ok()).contains("ok, 5 steps");
  }

  @Test
  void whatCannotBePlayedIsRefusedAndLeftAlone() throws IOException {
    Path other = Files.writeString(folder.resolve("other.json"), "{}");

    assertThat(Cli.run("play", "dial").refusal()).contains("no controls");
    assertThat(Cli.run("play", "voyage", "--bot", "greedy").refusal()).contains("no seats");
    assertThat(Cli.run("play", "voyage", "--save", other).refusal()).contains("other.json");
    assertThat(other).hasContent("{}");
  }
}
