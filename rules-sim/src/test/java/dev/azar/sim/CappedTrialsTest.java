package dev.azar.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A trial that stops at a cap gives a bound, and nothing downstream takes it for a measure. */
class CappedTrialsTest {
  @TempDir Path folder;

  @Test
  void aMarkCountsInItsTrialsGroupsAndNoLaterTrial() {
    Experiment experiment =
        Listed.of(
            plan -> {
              Metric all = plan.mean("all", "All");
              Metric one = plan.mean("one", "One");
              Group home = plan.group("home");
              Group away = plan.group("away");
              return (number, seed, out) -> {
                out.in(home);
                if (number % 10 == 0) {
                  out.capped(all, one.in(away));
                }
                out.record(all, 1);
                out.record(all.in(away), 1);
                out.record(one, 1);
                out.record(one.in(away), 1);
              };
            });
    Result result = experiment.run(5_000, 3);

    assertThat(
            Stream.of("all", "home/all", "away/all", "one", "home/one", "away/one")
                .map(name -> result.metric(name).capped().trials()))
        .containsExactly(500L, 500L, 500L, 0L, 0L, 500L);
    assertThat(result).isEqualTo(experiment.run(5_000, 1));
  }

  @Test
  void aCappedNoMightHaveBeenAYes() {
    Estimate rate =
        rate(trial -> trial < 300, trial -> trial >= 200 && trial < 500).run(1_000, 1).metric("m");

    // 300 said yes and 200 more might have: Wilson's ends for 30% and for 50% of 1,000.
    assertThat(rate.capped().trials()).isEqualTo(200);
    assertThat(rate.possible().low()).isCloseTo(0.2724, within(1e-4));
    assertThat(rate.possible().high()).isCloseTo(0.5309, within(1e-4));
  }

  @ParameterizedTest
  @CsvSource({
    "10, false, 20, true, REAL",
    "20, false, 10, true, UNCLEAR",
    "20, true, 10, false, REAL",
    "10, true, 20, false, UNCLEAR",
    "10, true, 20, true, UNCLEAR",
    "10, true, 10, true, UNCLEAR"
  })
  void aDifferenceIsRealOnlyIfTheCappedSideIsAlreadyTheHigher(
      long before,
      boolean beforeCapped,
      long after,
      boolean afterCapped,
      Difference.Verdict verdict) {
    assertThat(verdict(mean(before, beforeCapped), mean(after, afterCapped))).isEqualTo(verdict);
  }

  /** The rate falls from 50% to 30%. */
  @ParameterizedTest
  @CsvSource({"10, REAL", "200, UNCLEAR"})
  void ratesDifferIfTheCappedTrialsCannotMakeUpForIt(int capped, Difference.Verdict verdict) {
    assertThat(
            verdict(
                rate(trial -> trial < 500, trial -> false),
                rate(trial -> trial < 300, trial -> trial >= 1_000 - capped)))
        .isEqualTo(verdict);
  }

  @Test
  void everyFormatSaysAtLeast() throws IOException {
    Path report = folder.resolve("report.html");
    JsonNode metrics =
        Cli.run("sim", "farm", "--max-duels", 3, "-n", 40, "--format", "json", "--report", report)
            .json()
            .get("metrics");
    long gaveUp = Math.round(40 * metrics.at("/gave-up/value").asDouble());

    assertThat(gaveUp).isBetween(20L, 39L);
    assertThat(metrics.at("/duels/capped").asLong()).isEqualTo(gaveUp);
    assertThat(metrics.at("/duels/bound").asText()).isEqualTo("at least");
    assertThat(metrics.get("chance").has("capped")).isFalse();
    assertThat(Cli.run("sim", "farm", "--max-duels", 3, "-n", 40).ok())
        .containsPattern("duels +at least 2\\.\\d+ +2\\.\\d+ or more")
        .contains("the 99th at least 3.")
        .doesNotContain("or less");
    assertThat(Cli.run("sim", "farm", "--max-duels", 3, "-n", 40, "--format", "csv").ok())
        .contains(",max,capped,bound", ",3," + gaveUp + ",at least");
    assertThat(Files.readString(report)).contains(": at least 2.", "Most: at least 3");
    assertThat(Cli.run("sweep", "farm", "--vary", "max-duels=1,2", "-n", 5).ok())
        .containsPattern("\n1 +at least 1 ");
    assertThat(Cli.run("sweep", "farm", "--vary", "max-duels=1,2", "-n", 5, "--format", "csv").ok())
        .contains("duels.capped,duels.bound");
  }

  @ParameterizedTest
  @CsvSource({
    "story, '{cap: 20}', at most 25, capped: cannot tell",
    "farm, '{rival: 38, max-duels: 50}', at most 60, capped: cannot tell",
    "farm, '{rival: 38, max-duels: 10}', at least 15, capped: cannot tell",
    "farm, '{rival: 38, max-duels: 10}', at least 5, pass",
    "farm, '{rival: 38, max-duels: 10}', at most 5, FAIL"
  })
  void aGateDecidesOnlyWhatTheBoundDecides(
      String scenario, String options, String expected, String verdict) throws IOException {
    Cli run =
        Cli.run(
            "gate",
            Files.writeString(
                folder.resolve("gate.yaml"),
                "checks: [{scenario: %s, trials: 10, options: %s, expect: {duels: %s}}]"
                    .formatted(scenario, options, expected)));

    assertThat(run.out()).containsPattern("duels .*  " + verdict + "\n");
    assertThat(run.status()).isEqualTo(verdict.equals("pass") ? 0 : 1);
  }

  @Test
  void aBotThatGetsNowhereIsNotCalledBetter() {
    JsonNode losses =
        Cli.run(
                "compare",
                "story",
                "--cap",
                20,
                "--change",
                "bot=random",
                "-n",
                8,
                "--format",
                "json")
            .json()
            .at("/difference/losses");

    assertThat(losses.get("verdict").asText()).isEqualTo("unclear");
    assertThat(losses.get("capped").asInt()).isEqualTo(16);
  }

  /** With a cap of 2 the recorded mean is near 1.9, and no cap in the range lets it reach 10. */
  @ParameterizedTest
  @CsvSource({"duels=1.9", "duels=10"})
  void tuneNeitherMeetsNorRulesOutATargetByABound(String target) {
    Cli run =
        Cli.run(
            "tune",
            "farm",
            "--vary",
            "max-duels=1..3",
            "--target",
            target,
            "-n",
            20,
            "--format",
            "json");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("\"verdict\": \"undecided\"");
  }

  @ParameterizedTest
  @CsvSource({
    "purgatory-campaign --set death.waryPercent=100 --set death.steps=3 --bot random -n 1, games",
    "purgatory --piece Ba2 --set collapse=[] --set death.steps=0 -n 1, turns",
    "purgatory-duel --piece Ba2 --set collapse=[] --set death.steps=0 -n 1, steps",
    "purgatory-duel --piece Ba2 --set collapse=[] --set death.steps=0 -n 1, win.0",
    "lobby --patience never --regulars off --humans-per-hour 0.00001 -n 1, wait"
  })
  void ourOtherScenariosMarkTheirCaps(String command, String metric) {
    JsonNode run = Cli.run((Object[]) ("sim " + command + " --format json").split(" ")).json();

    assertThat(run.at("/metrics/" + metric + "/capped").asInt()).isEqualTo(1);
  }

  @Test
  void aRoomThatNobodyWillEverJoinIsKnownNotToStart() {
    assertThat(
            Cli.run(
                    "sim",
                    "lobby",
                    "--patience",
                    "never",
                    "--regulars",
                    "off",
                    "--humans-per-hour",
                    0,
                    "-n",
                    2)
                .ok())
        .doesNotContain("at least");
  }

  @Test
  void aCheckpointOfTheFirstReleaseResumesWithItsCappedTrialsCounted() throws IOException {
    String command = "sim farm --max-duels 3 -n 40 --format json";
    Cli resumed = resume("capped", command);

    assertThat(resumed.ok())
        .isEqualTo(Cli.run((Object[]) (command + " --pack default@1").split(" ")).ok())
        .contains("\"capped\"");
    assertThat(resumed.err()).contains("run again");
    assertThat(resume("capped", command).err())
        .contains("holds 40 trials")
        .doesNotContain("run again");
  }

  /** Its runs are known only by their order, so the search must take the course that it took. */
  @Test
  void aSearchOfTheFirstReleaseResumesOnItsCourse() throws IOException {
    String command = "tune dial --vary hit=0.3..0.9 --target presses=9 -n 400 --format json";
    Cli resumed = resume("tune", command);

    assertThat(resumed.ok()).isEqualTo(Cli.run((Object[]) command.split(" ")).ok());
    assertThat(resumed.err()).contains(" 0 trials a second");
  }

  private Cli resume(String name, String command) throws IOException {
    Path file = folder.resolve(name + ".json");
    if (!Files.exists(file)) {
      Files.write(
          file,
          Resources.toByteArray(Resources.getResource("golden/checkpoint-1-" + name + ".json")));
    }
    List<Object> words = new ArrayList<>(List.of(command.split(" ")));
    words.addAll(List.of("--checkpoint", file));
    return Cli.run(words.toArray());
  }

  private static Experiment mean(long value, boolean capped) {
    return Listed.of(
        plan -> {
          Metric metric = plan.mean("m", "M");
          return (number, seed, out) -> {
            out.record(metric, value + number % 3);
            if (capped && number == 7) {
              out.capped(metric);
            }
          };
        });
  }

  private static Experiment rate(LongPredicate yes, LongPredicate capped) {
    return Listed.of(
        plan -> {
          Metric metric = plan.rate("m", "M");
          return (number, seed, out) -> {
            out.record(metric, yes.test(number));
            if (capped.test(number)) {
              out.capped(metric);
            }
          };
        });
  }

  private static Difference.Verdict verdict(Experiment before, Experiment after) {
    return Lab.onThreads(1)
        .compare(before, after, Budget.of(1_000), done -> {})
        .metrics()
        .get("m")
        .verdict();
  }
}
