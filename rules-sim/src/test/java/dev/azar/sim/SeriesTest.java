package dev.azar.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.data.BadInputException;
import dev.azar.data.Json;
import dev.azar.sim.internal.report.SimFindings;
import dev.azar.sim.text.JsonText;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeriesTest {
  @TempDir Path folder;

  /** Trial n saves n + 1 coins a day. Only odd trials owe anything, and only on day 2. */
  private static Experiment savers(int days) {
    return Listed.of(
        plan -> {
          Metric wage = plan.mean("wage", "Wage");
          Series saved = plan.series("saved", "Coins <saved>", "day", days);
          Series owed = plan.series("owed", "Coins owed", "day", days);
          List<Group> parity = List.of(plan.group("even"), plan.group("odd"));
          return (number, seed, out) -> {
            for (int day = 1; day <= days; day++) {
              out.record(saved, day, (number + 1) * day);
            }
            if (number % 2 == 1) {
              out.record(owed, 2, -3);
              out.record(owed, 2, -4);
            }
            out.record(wage, number + 1);
            out.in(parity.get((int) (number % 2)));
          };
        });
  }

  private static SimFindings findings(long trials) {
    Experiment savers = savers(2);
    return new SimFindings(savers.job(), savers.run(trials, 1), "azar");
  }

  @Test
  void eachStepHasItsMeanAndQuantilesInTheRunAndInEachGroup() {
    JsonNode series = Json.read(JsonText.of(findings(100).json()), JsonNode.class).get("series");

    JsonNode second = series.at("/saved/points/1");
    assertThat(second.get("at").asInt()).isEqualTo(2);
    assertThat(second.get("value").asDouble()).isEqualTo(101);
    assertThat(List.of("p5", "p50", "p95").stream().map(key -> second.get(key).asInt()))
        .containsExactly(10, 100, 190);
    assertThat(series.at("/saved/groups/odd/0/value").asDouble()).isEqualTo(51);
    assertThat(series.at("/owed/points")).hasSize(1);
    assertThat(series.at("/owed/points/0/value").asDouble()).isEqualTo(-7);
    assertThat(series.at("/owed/groups").fieldNames()).toIterable().containsExactly("odd");
  }

  @Test
  void peopleSeeTheMedianWithinTheMiddleNineTenths() {
    SimFindings findings = findings(100);

    // The even trials save 1, 3, ... 99 a day: the 3rd, 25th and 48th of those are 5, 49 and 95.
    assertThat(findings.table()).containsPattern("1 +49 \\(5 to 95\\) +50 \\(6 to 96\\)");
    assertThat(findings.page().html(false))
        .contains("Coins &lt;saved&gt;, by day")
        .containsPattern("\"value\": ?49,\\s*\"low\": ?5,\\s*\"high\": ?95");
    assertThat(findings.csv()).anyMatch(row -> row.subList(0, 2).equals(List.of("odd", "saved@2")));
  }

  @Test
  void threadsAResumeAndAComparisonGiveTheSameSeries() {
    Result whole = savers(3).run(5000, 1);

    resumed(3, 1234);

    assertThat(whole.series()).containsOnlyKeys("saved", "owed");
    assertThat(savers(3).run(5000, 3)).isEqualTo(whole);
    assertThat(resumed(3, 5000)).isEqualTo(whole);
    TrialWorker paired = new TrialWorker(List.of(savers(2), savers(3)));
    paired.run(0, 5000);
    assertThat(paired.contrast().after().series()).isEqualTo(whole.series());
  }

  @Test
  void aCheckpointOfOtherSeriesIsRefused() {
    resumed(3, 10);

    assertThatThrownBy(() -> resumed(4, 20)).isInstanceOf(BadInputException.class);
  }

  @Test
  void aStepOutsideTheSeriesFailsTheTrial() {
    assertThatThrownBy(() -> savers(1).run(2, 1))
        .hasRootCauseMessage("owed by day, to 1 has no step 2");
  }

  private Result resumed(int days, long trials) {
    try (Lab lab = Lab.onThreads(2)) {
      lab.checkpoint(folder.resolve("run.json"), Map.of(), note -> {});
      return lab.run(savers(days), Budget.of(trials), done -> {});
    }
  }
}
