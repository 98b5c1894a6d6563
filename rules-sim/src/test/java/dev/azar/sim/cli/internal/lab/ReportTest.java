package dev.azar.sim.cli.internal.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.grid.Grid;
import dev.azar.sim.Cli;
import dev.azar.sim.Wheel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  @TempDir Path folder;

  @Test
  void aRunLeadsWithItsFindingAndThenItsGroups() throws IOException {
    Cli.run("sim", "purgatory", "-n", 3000, "--set", "death.waryPercent=90", "--report", file())
        .ok();

    assertThat(page())
        .containsPattern(
            "class=\"finding\"><p>[^<]+: [0-9.]+% ±[^<]+</p><p>It runs from [^<]+ for knight to [^<]+ for queen")
        .containsSubsequence(
            "<h2>By group",
            "<h2>Metrics",
            "<h2>What happens in the first 300 trials",
            "death-moved",
            "association, not cause",
            "<h2>The extreme trials",
            "<dd>death.waryPercent=90</dd>");
  }

  @Test
  void anOutsidersTrialsAreToldStepByStep() throws IOException {
    Cli.withPlugins(folder, List.of(Grid.class), "sim grid -n 20 --report " + file()).ok();

    assertThat(page())
        .containsSubsequence(
            "<h2>What happens</h2>", "Never happened: flooded", "Filled[row=0]", "Filled[row=2]");
  }

  @Test
  void aDeckIsListedByName() throws IOException {
    StringBuilder deck = new StringBuilder();
    for (int card = 1; card <= 20; card++) {
      deck.append("2x ").append(card).append('\n');
    }
    Path list = Files.writeString(folder.resolve("deck.txt"), deck);
    Cli.run("sim", "duel", "--deck", list, "-n", 3, "--report", file()).ok();

    assertThat(page()).contains("<dt>Deck</dt><dd>2× Kiln Hatchling, 2× ");
  }

  @Test
  void aSweepAndAComparisonSayWhatMoved() throws IOException {
    Wheel.cli("sweep", "wheel", "--vary", "chance=100,0", "-n", 200, "--report", file()).ok();
    assertThat(page()).contains("from 0% at chance=0 to 100% at chance=100.");

    Wheel.cli("sweep", "wheel", "--vary", "sides=2,3", "-n", 200, "--report", file()).ok();
    assertThat(page()).contains("the runs do not clearly differ");

    Wheel.cli(
            "compare",
            "wheel",
            "--chance",
            0,
            "--change",
            "chance=100",
            "-n",
            200,
            "--report",
            file())
        .ok();
    assertThat(page()).contains("<p>The wheel pays: 0% → 100% (real: higher).</p>");
  }

  private Path file() {
    return folder.resolve("report.html");
  }

  /** Returns the page without its styles and scripts. */
  private String page() throws IOException {
    String html = Files.readString(file());
    return html.substring(html.indexOf("<body>"), html.indexOf("<footer>"));
  }
}
