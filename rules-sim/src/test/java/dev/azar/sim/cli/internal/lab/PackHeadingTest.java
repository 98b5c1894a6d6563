package dev.azar.sim.cli.internal.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.sim.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackHeadingTest {
  @TempDir Path export;
  private String hash;

  @BeforeEach
  void exportAndEdit() throws IOException {
    Cli.run("pack", "export", "purgatory", export).ok();
    Files.createDirectories(export.resolve("authored"));
    Files.writeString(export.resolve("authored/death.yaml"), "waryPercent: 17");
    hash = Cli.run("pack", "check", export).ok().replaceAll("(?s).*?hash (\\w+).*", "$1");
  }

  @Test
  void anEditedExportIsHeadedByItsFolderAndHash() {
    String heading = "pack in " + export + ", hash " + hash;

    assertThat(Cli.run("sim", "purgatory", "-n", 9, "--pack", export).ok())
        .contains(heading)
        .doesNotContain("pack default");
    assertThat(
            Cli.run("compare", "purgatory", "-n", 9, "--pack", export, "--change", "bot=random")
                .ok())
        .contains(heading);
    assertThat(
            Cli.run("sweep", "purgatory", "-n", 9, "--pack", export, "--vary", "bot=random,greedy")
                .ok())
        .contains(heading + "\n");
  }

  @Test
  void aSweepOfThePackSaysWhichRunTheHashIsOf() {
    assertThat(
            Cli.run("sweep", "purgatory", "-n", 9, "--pack", export, "--vary", "death.steps=1,2")
                .ok())
        .containsPattern("hash \\w+ in the first run");
  }

  @Test
  void jsonGivesTheFolderOnlyOfAPackOnDisk() {
    JsonNode found =
        Cli.run("compare", "purgatory", "-n", 9, "--change", "pack=" + export, "--format", "json")
            .json();

    assertThat(found.get("pack").has("folder")).isFalse();
    assertThat(found.at("/packAfter/folder").asText()).isEqualTo(export.toString());
    assertThat(found.at("/packAfter/hash").asText()).isEqualTo(hash);
    assertThat(Cli.run("sim", "purgatory", "-n", 9, "--pack", "ordeal").ok())
        .contains("pack ordeal, starts");
  }
}
