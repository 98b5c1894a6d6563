package dev.azar.sim.cli.internal.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.sim.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoadWarningsTest {
  @Test
  void aCommandWarnsOnceOfARowThatItsPackPassesOver(@TempDir Path pack) throws IOException {
    Path golden = Path.of(System.getProperty("azar.root"), "rules-sim/src/test/resources/golden");
    Files.writeString(
        pack.resolve("pack.yaml"), "{format: 1, game: purgatory, name: mine, extends: default}");
    Files.writeString(
        pack.resolve("collapse.csv"),
        Files.readString(golden.resolve("pack-1/collapse.csv")) + "Total,,3\n");

    Cli compare =
        Cli.run("compare", "purgatory", "--pack", pack, "--change", "death.steps=1", "-n", 10);

    assertThat(compare.ok()).doesNotContain("read as totals");
    assertThat(compare.err())
        .containsOnlyOnce("collapse.csv:4: the row \"Total,,3\" is read as totals");
    assertThat(Cli.run("pack", "check", pack).ok()).contains("collapse.csv:4: warning: the row");
  }
}
