package dev.azar.sim.cli.internal.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.example.grid.Grid;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Splitter;
import dev.azar.sim.Budget;
import dev.azar.sim.Cli;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.Lab;
import dev.azar.sim.Result;
import dev.azar.sim.output.Explanation;
import dev.azar.sim.output.TrialOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExplainTest {
  @TempDir Path folder;

  /** Of three rows seat 0 fills two. Each has a pair at even odds, and any pair wins for seat 0. */
  @Test
  void anOutsidersGameIsExplainedWithNoCodeOfItsOwn() throws IOException {
    JsonNode result = grid("sim grid -n 4000 --explain --format json").json();

    JsonNode filled = result.at("/events/filled");
    JsonNode pair = result.at("/events/noticed.pair");
    assertThat(filled.get("total").intValue()).isEqualTo(12_000);
    assertThat(filled.at("/seats/0/perTrial/value").intValue()).isEqualTo(2);
    assertThat(filled.at("/seats/1/perTrial/value").intValue()).isEqualTo(1);
    assertThat(filled.has("without")).isFalse();
    assertThat(pair.at("/perTrial/value").doubleValue()).isCloseTo(1.5, within(0.05));
    assertThat(pair.at("/with/value").doubleValue()).isEqualTo(1);
    assertThat(pair.at("/without/value").doubleValue()).isZero();
    assertThat(pair.at("/seats/1/without/value").doubleValue()).isCloseTo(0.75, within(0.035));
    assertThat(result.at("/explain/never").toString())
        .isEqualTo("[\"flooded\",\"noticed.eclipse\"]");
    assertThat(result.at("/events/flooded/total").toString()).isEqualTo("0");
  }

  @Test
  void theTableSaysWhatNeverHappensAndThatThisIsNoCause() throws IOException {
    assertThat(grid("sim grid -n 100 --explain").ok())
        .contains("win.0 with it", "Never happened: flooded, noticed.eclipse.")
        .contains("association, not cause", "azar compare");
    assertThat(grid("sim grid -n 100 --explain --format csv").ok())
        .contains("\n,event.filled.0,2,");
  }

  @Test
  void aComparisonExplainsBothSides() throws IOException {
    String compare = "compare grid -n 100 --change rows=5 --explain";
    JsonNode filled = grid(compare + " --format json").json().at("/events/filled");

    assertThat(filled.at("/before/total").intValue()).isEqualTo(300);
    assertThat(filled.at("/after/total").intValue()).isEqualTo(500);
    assertThat(grid(compare).ok()).containsPattern("filled, seat 0 +2.00 → 3.00");
    assertThat(grid(compare + " --format csv").ok()).contains("\n,event.filled.0,2,3,");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"duel -n 60", "purgatory --until 3%", "dial -n 200", "farm -n 2 --max-duels 9"})
  void itChangesNoMetricAndIsTheSameOnAnyNumberOfThreads(String scenario) {
    String sim = "sim " + scenario + " --format json";
    JsonNode explained = run(sim + " --explain --threads 1").json();

    assertThat(explained.get("events").findValues("total")).anyMatch(total -> total.intValue() > 0);
    assertThat(run(sim + " --explain --threads 5").json()).isEqualTo(explained);
    assertThat(((ObjectNode) explained).<JsonNode>without(List.of("events", "explain")))
        .isEqualTo(run(sim).json());
  }

  @Test
  void fromJavaAnEventCountsForTheSeatThatItNames() {
    Experiment duels = Experiment.prepare(new Job.Builder().scenario("duel").build(), none -> {});
    try (Lab lab = Lab.onThreads(2)) {
      Result result =
          lab.run(
              duels, Budget.of(78), new TrialOutput.Builder().explain(true).build(), done -> {});

      Explanation.Kind ended = result.explanation().orElseThrow().kind("ended").orElseThrow();
      assertThat(ended.all().total()).isEqualTo(78);
      assertThat(ended.seats().get(0).perTrial().value()).isEqualTo(result.metric("win").value());
      assertThat(ended.seats().get(0).with().orElseThrow().value()).isEqualTo(1);
      assertThat(ended.seats().get(1).with().orElseThrow().value()).isZero();
    }
  }

  private Cli grid(String command) throws IOException {
    return Cli.withPlugins(folder, List.of(Grid.class), command);
  }

  private static Cli run(String command) {
    return Cli.run(Splitter.on(' ').splitToList(command).toArray());
  }
}
