package dev.azar.sim.cli.internal.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import dev.azar.sim.Budget;
import dev.azar.sim.Cli;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.Lab;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The golden checkpoints of format 1, and the figures said to be of 0.1.0, come from its jar. */
class OrderOfStartsTest {
  @TempDir Path folder;

  /** The long run gives 56.4%, and the bounds are 3.3 deviations of 100 trials. */
  @Test
  void aPartOfARoundIsAFairSample() {
    assertThat(json("sim purgatory -n 100").at("/metrics/win/value").doubleValue())
        .isBetween(0.40, 0.73);
  }

  @Test
  void aShortRunMeetsOtherRivalsUnderAnotherSeed() {
    assertThat(json("sim duel -n 5").get("groups").fieldNames())
        .toIterable()
        .hasSize(5)
        .isNotEqualTo(
            json("sim duel -n 5 --seed 2").get("groups").properties().stream()
                .map(Map.Entry::getKey)
                .toList());
  }

  @Test
  void aShortComparisonFindsAChangeOfTwentyPointsOnTheSameStarts() {
    JsonNode found = json("compare purgatory -n 100 --change death.steps=1");

    assertThat(found.at("/difference/win/low").doubleValue()).isPositive();
    assertThat(found.get("groups"))
        .hasSize(5)
        .allSatisfy(
            group -> assertThat(group.at("/after/win/n")).isEqualTo(group.at("/before/win/n")));
  }

  /** Long runs put the answer at 62, and the rate within 5 points of 50% from 40 to 75. */
  @Test
  void aRoughSearchConfirmsAValueNearTheAnswer() {
    JsonNode found =
        json("tune purgatory --vary death.waryPercent=0..100" + " --target win=50% --until 5%");

    assertThat(found.get("value").intValue()).isBetween(40, 75);
  }

  @Test
  void oneTrialAloneIsTheTrialOfTheRun() {
    JsonNode turns = json("sim purgatory -n 100 --keep " + folder).at("/metrics/turns");
    String trial = turns.get("maxTrial").asText();

    JsonNode alone = json("sim purgatory --trial " + trial + " --keep " + folder);

    assertThat(alone.at("/metrics/turns/max")).isEqualTo(turns.get("max"));
    assertThat(folder.resolve("trial-" + trial + ".json"))
        .hasSameTextualContentAs(folder.resolve("longest-trial-" + trial + ".json"));
  }

  @Test
  void aCheckpointOfTheFirstReleaseGoesOnInListOrder() throws IOException {
    String resume = " --checkpoint " + golden("checkpoint-1-purgatory.json");
    Path report = folder.resolve("report.html");

    run("sim purgatory -n 150" + resume).ok();
    Cli again =
        run("sim purgatory -n 200 --format json --keep " + folder + " --report " + report + resume);

    // What 0.1.0 gives for 200 unbroken trials.
    assertThat(again.json().at("/metrics/win/value").doubleValue()).isEqualTo(0.795);
    assertThat(again.json().at("/metrics/turns/value").doubleValue()).isEqualTo(4.505);
    assertThat(folder.resolve("longest-trial-172.json")).content().contains("\"Be6\"");
    assertThat(again.err()).contains("which holds 150 trials", "Only whole rounds of 304 trials");
    assertThat(Files.readString(report).contains("--list-order --trial 172")).isTrue();
    assertThat(json("sim purgatory --list-order --trial 172").at("/metrics/turns/max").intValue())
        .isEqualTo(27);
  }

  @Test
  void soDoesEachRunOfItsSweep() throws IOException {
    JsonNode rows =
        json("sweep duel -n 8 --vary limits.life=4000,8000 --checkpoint "
                + golden("checkpoint-1-duel.json"))
            .get("rows");

    // What 0.1.0 gives for 8 unbroken trials.
    assertThat(rows.at("/0/metrics/turns/value").doubleValue()).isEqualTo(9.375);
    assertThat(rows.at("/1/metrics/turns/value").doubleValue()).isEqualTo(12.375);
  }

  @Test
  void soDoesAProgramThatKnowsNothingOfOrders() throws IOException {
    Experiment experiment =
        Experiment.prepare(new Job.Builder().scenario("purgatory").build(), warning -> {});
    Map<String, String> subject = new HashMap<>(experiment.identity());
    subject.put("the command", "sim");

    try (Lab lab = Lab.onThreads(2)) {
      lab.checkpoint(golden("checkpoint-1-purgatory.json"), subject, note -> {});

      assertThat(lab.run(experiment, Budget.of(200), done -> {}).metric("win").value())
          .isEqualTo(0.795);
    }
  }

  /** It pins the shuffle too: under another, the 100 stored trials would be of other starts. */
  @Test
  void theGoldenCheckpointOfShuffledStartsResumes() throws IOException {
    String resume = " --checkpoint " + golden("checkpoint-2.json");

    assertThat(run("sim purgatory -n 400 --list-order" + resume).refusal())
        .contains("it was begun without --list-order");
    Cli resumed = run("sim purgatory -n 400" + resume);

    assertThat(resumed.err()).contains("which holds 100 trials").doesNotContain("warning");
    assertThat(resumed.ok()).isEqualTo(run("sim purgatory -n 400").ok());
  }

  @Test
  void anOutsiderWhoCyclesByNumberKeepsTheNumbersAndIsWarnedInAShortRun() {
    Cli byNumber = ladder("-n 100 --format json");

    assertThat(byNumber.json().at("/metrics/win/value").doubleValue()).isEqualTo(1);
    assertThat(byNumber.err()).contains("warning: A trial of ladder depends", "Plan.cycle");
    assertThat(ladder("-n 2000").err()).doesNotContain("warning");
    assertThat(ladder("-n 100 --pick luck").err()).doesNotContain("warning");
  }

  @Test
  void anOutsiderWhoUsesACycleGetsAFairSample() {
    Cli cycled = ladder("-n 100 --pick cycle --format json");

    assertThat(cycled.json().at("/metrics/win/value").doubleValue()).isBetween(0.38, 0.62);
    assertThat(cycled.err()).doesNotContain("warning");
  }

  @Test
  void anOutsidersOwnOptionNamedListOrderWins() {
    Cli run = ladder("-n 100 --pick cycle --list-order 7 --format json");

    assertThat(run.json().get("order").intValue()).isEqualTo(7);
    assertThat(run.err()).doesNotContain("warning");
  }

  private Path golden(String name) throws IOException {
    try (InputStream golden = getClass().getResourceAsStream("/golden/" + name)) {
      Files.copy(golden, folder.resolve(name));
    }
    return folder.resolve(name);
  }

  private static Cli ladder(String options) {
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    URL registration = OrderOfStartsTest.class.getResource("/ladder/");
    thread.setContextClassLoader(new URLClassLoader(new URL[] {registration}, usual));
    try {
      return run("sim ladder " + options);
    } finally {
      thread.setContextClassLoader(usual);
    }
  }

  private static JsonNode json(String command) {
    return run(command + " --format json").json();
  }

  private static Cli run(String command) {
    return Cli.run(Splitter.on(' ').splitToList(command).toArray());
  }
}
