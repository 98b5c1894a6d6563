package dev.azar.sim.cli.internal.lab;

import static dev.azar.sim.Wheel.cli;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import dev.azar.sim.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SimCommandTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sim purgatory -n 3000",
        "sim wheel --until 1%",
        "compare wheel --change sides=900 -n 500",
        "sweep wheel --vary bias=0.1..0.3 --vary chance=10,20 -n 500",
        "tune wheel --vary bias=0..0.5 --target win=0.6 -n 2000"
      })
  void theBytesAreTheSameOnAnyThreadsAndInAnyLocale(String command) throws IOException {
    Locale usual = Locale.getDefault();
    try {
      for (String format : List.of("table", "json", "csv")) {
        Set<String> outputs = new HashSet<>();
        for (Map.Entry<Integer, String> setting :
            Map.of(1, "en-US", 2, "es-ES", 7, "tr-TR").entrySet()) {
          Locale.setDefault(Locale.forLanguageTag(setting.getValue()));
          Path report = folder.resolve("report.html");
          String whole =
              command
                  + " --format "
                  + format
                  + " --threads "
                  + setting.getKey()
                  + (format.equals("csv") ? " --report " + report : "");
          outputs.add(
              cli(Splitter.on(' ').splitToList(whole).toArray()).ok()
                  + (format.equals("csv") ? Files.readString(report) : ""));
        }
        assertThat(outputs.size()).as(format).isEqualTo(1);
      }
    } finally {
      Locale.setDefault(usual);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"2000", "2,000", "2_000", "2e3"})
  void aCountMayBeWrittenAsPeopleWriteIt(String count) {
    assertThat(cli("sim", "wheel", "-n", count).ok()).startsWith("wheel: 2,000 trials");
  }

  @ParameterizedTest
  @ValueSource(strings = {"2,5", "2.5", "many", "99999999999e9"})
  void whatIsNoCountIsRefused(String count) {
    assertThat(cli("sim", "wheel", "-n", count).refusal()).contains("is not a count");
  }

  @Test
  void aReportCannotTakeTheCheckpointsFile() {
    assertThat(
            cli(
                    "sim",
                    "wheel",
                    "--checkpoint",
                    folder.resolve("run"),
                    "--report",
                    folder.resolve("./run"))
                .refusal())
        .contains("Give each a file of its own.");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aDistributionHasQuantilesAndNamesItsExtremes() {
    JsonNode pips = cli("sim", "wheel", "--format", "json").json().at("/metrics/pips");

    assertThat(
            Stream.of("min", "p5", "p25", "p75", "p99", "max").map(name -> pips.get(name).asInt()))
        .containsExactly(1, 1, 2, 5, 6, 6);
    assertThat(
            cli("sim", "wheel", "--trial", pips.get("maxTrial"), "--format", "json")
                .json()
                .at("/metrics/pips/value")
                .asInt())
        .isEqualTo(6);
  }

  @Test
  void whatNeverHappensHasNoMarginBesideIt() {
    assertThat(cli("sim", "wheel").ok().lines().filter(line -> line.startsWith("odd")))
        .singleElement()
        .asString()
        .endsWith("  0%");
  }

  /** 1.96² × 0.3 × 0.7 / 0.005² is 32,270, and looks are a quarter apart. */
  @ParameterizedTest
  @ValueSource(strings = {"±0.5%", "0.005", "+-0.005", "win=0.5%"})
  void untilEndsAtTheFirstLookThatIsNarrowEnough(String margin) {
    JsonNode run = cli("sim", "wheel", "--until", margin, "--format", "json").json();

    assertThat(run.get("trials").asLong()).isBetween(32_000L, 41_000L);
    assertThat(run.at("/metrics/win/high").asDouble() - run.at("/metrics/win/low").asDouble())
        .isLessThanOrEqualTo(0.01);
  }

  @Test
  void untilSaysWhenTheTrialsRanOutFirst() {
    assertThat(cli("sim", "wheel", "--until", "pips=0.001", "-n", "300").err())
        .contains("--until pips=0.001 was not reached in 300 trials");
  }

  @ParameterizedTest
  @CsvSource({
    "--until, 0, a margin above 0",
    "--until, soon, a margin above 0",
    "--until, pipz=1, Did you mean \"pips\"",
    "-n, 0, must be from 1",
    "--threads, 0, must be from 1",
    "--trial, -1, must be from 0",
    "--master, local, spark-submit"
  })
  void aBadOptionIsRefused(String option, String value, String message) {
    assertThat(cli("sim", "wheel", option, value).refusal()).contains(message);
  }

  @Test
  void aTrialThatThrowsStopsTheRunWithTheCommandThatRepeatsIt() {
    Cli run = cli("compare", "wheel", "--change", "fail-from=777", "--seed", "two words");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.err())
        .contains(
            "trial 777 failed",
            "the wheel jams",
            "azar sim wheel --fail-from 777 --seed 'two words' --trial 777");
    assertThat(cli("sim", "wheel", "--fail-from", 777, "--trial", 777).err())
        .contains("trial 777 failed", "\tat dev.azar.sim.Wheel");
  }

  @Test
  void keepWritesAReplayOfEachTellingTrialThatTrialWritesAgain() throws IOException {
    JsonNode turns =
        cli("sim", "purgatory", "-n", 2000, "--keep", folder.resolve("all"), "--format", "json")
            .json()
            .at("/metrics/turns");
    long longest = turns.get("maxTrial").asLong();
    cli("sim", "purgatory", "--trial", longest, "--keep", folder.resolve("one")).ok();

    Path kept = folder.resolve("all/longest-trial-" + longest + ".json");
    assertThat(kept).hasSameTextualContentAs(folder.resolve("one/trial-" + longest + ".json"));
    try (Stream<Path> files = Files.list(folder.resolve("all"))) {
      assertThat(files.map(file -> file.getFileName().toString().replaceAll("-trial.*", "")))
          .contains("shortest", "win", "caught")
          .doesNotContain("unfinished");
    }
    cli("verify", kept).ok();
  }

  @Test
  void aNameStaysTextInCsvInTheTerminalAndInThePage() throws IOException {
    Path report = folder.resolve("report.html");

    assertThat(cli("sim", "wheel", "--card", "=1+1", "--format", "csv").ok())
        .contains("\n'=1+1,win,");
    assertThat(cli("sweep", "wheel", "--vary", "card=@x;a,\"b\"", "--format", "csv").ok())
        .contains("\n'@x,", "\n\"a,\"\"b\"\"\",");
    assertThat(cli("sim", "wheel", "--card", "a\033[2Jb").ok())
        .contains("a?[2Jb")
        .doesNotContain("\033");
    cli("sim", "wheel", "--card", "</script><b>x", "--report", report).ok();
    String page = Files.readString(report);
    assertThat(page.contains("<td>&lt;/script&gt;&lt;b&gt;x</td>")).isTrue();
    assertThat(page.contains("<b>x")).isFalse();
  }

  @Test
  void theCardsAndRivalsOfAPackStayTextInCsvAndInThePage() throws IOException {
    Path pack = folder.resolve("pack");
    Path report = folder.resolve("report.html");
    cli("pack", "export", "duel", pack).ok();
    for (Path file : MoreFiles.listFiles(pack)) {
      Files.writeString(
          file,
          Files.readString(file)
              .replace("Kiln Hatchling", "<script>card()</script>")
              .replace("Paper Kite Wyrm", "=1+1")
              .replace("Tutor Ombrel", "</script><b>rival"));
    }

    String csv =
        cli(
                "sweep",
                "farm",
                "--pack",
                pack,
                "--vary",
                "card=<script>card()</script>,=1+1",
                "--max-duels",
                1,
                "-n",
                2,
                "--format",
                "csv",
                "--report",
                report)
            .ok();

    assertThat(csv).contains("\n'=1+1,2,", "\n<script>card()</script>,2,");
    assertThat(Files.readString(report).contains("<figcaption>duels</figcaption>"))
        .as("a chart of two cards is named after neither")
        .isTrue();
    cli(
            "sim",
            "farm",
            "--pack",
            pack,
            "--card",
            "<script>card()</script>",
            "--max-duels",
            1,
            "-n",
            2,
            "--report",
            report)
        .ok();
    assertThat(Files.readAllLines(report))
        .anyMatch(
            line ->
                line.contains(
                    "until &lt;script&gt;card()&lt;/script&gt; drops from 1 &lt;/script&gt;&lt;b&gt;rival"))
        .noneMatch(line -> line.contains("<script>card") || line.contains("<b>rival"));
  }

  @Test
  void aReportThatCannotBeWrittenDoesNotLoseTheResult() {
    Cli run = cli("sim", "wheel", "--report", folder);

    assertThat(run.refusal()).contains("cannot write it");
    assertThat(run.out()).contains("The wheel pays");
  }
}
