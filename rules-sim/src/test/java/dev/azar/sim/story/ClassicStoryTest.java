package dev.azar.sim.story;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.sim.Cli;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("external")
class ClassicStoryTest {
  @TempDir Path folder;

  @Test
  void theImportedClassicCardsPlayTheSameScriptUnderTheirOwnNames() {
    Path pack = folder.resolve("classic");
    Cli.run("pack", "import", Cli.sharedData("classic"), pack).ok();

    assertThat(Cli.run("pack", "check", pack).ok())
        .contains("Rivals that can be missed: 6 Villager3, 32 Seto 2nd.");
    assertThat(Cli.run("play", "story", "--pack", pack).ok()).contains("Simon Muran: ");
    JsonNode groups =
        Cli.run("sim", "story", "--pack", pack, "-n", 2, "--cap", 60, "--format", "json")
            .json()
            .get("groups");
    assertThat(groups.fieldNames()).toIterable().contains("8 Heishin", "9 Rex Raptor");
  }
}
