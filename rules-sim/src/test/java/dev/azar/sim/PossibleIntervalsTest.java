package dev.azar.sim;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.data.Json;
import dev.azar.sim.internal.report.EstimateText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An interval keeps to its metric's range, and says when it rests on too few events. */
class PossibleIntervalsTest {
  @Test
  void theIntervalOfAShareStaysBetweenNoneAndAll() {
    // One fish a trial, and three trials: Student's margin alone is wider than the whole range.
    assertThat(ends(fishing("--casts", 1, "-n", 3).get("rarity.common"))).containsExactly(0.0, 1.0);
  }

  @Test
  void aShareThatNoTrialMetIsNotTakenForNone() {
    JsonNode mythic = fishing("--casts", 100, "-n", 20, "--seed", 5).get("rarity.mythic");

    assertThat(mythic.get("value").asDouble()).isZero();
    assertThat(mythic.get("high").asDouble()).isGreaterThan(0.0003);
    assertThat(mythic.get("tooFewEvents").asBoolean()).isTrue();
    assertThat(Cli.run("sim", "fishing", "--casts", 100, "-n", 20, "--seed", 5).ok())
        .containsPattern("rarity.mythic +0  too few events +0.00030\n");
  }

  @Test
  void aWaitThatEndedOnceIsNeverNegativeAndMayBeFarLonger() {
    Estimate wait = Listed.ratio(90, 0, 90, 0, 90, 1, 90, 0, 90, 0).run(5, 1).metric("m");

    assertThat(wait.tooFewEvents()).isTrue();
    assertThat(wait.interval().orElseThrow().low()).isZero();
    // Something that comes once in ten times as many fish would still be met in one run of ten.
    assertThat(wait.interval().orElseThrow().high()).isGreaterThan(10 * wait.value());
  }

  @Test
  void aMeanKeepsToItsDeclaredRangeAndMayBeNegativeIfATrialWas() {
    Experiment stars =
        Listed.of(
            plan -> {
              Metric metric = plan.mean("m", "M", 1, 5);
              return (number, seed, out) -> out.record(metric, 1 + 4 * number);
            });

    assertThat(stars.run(2, 1).metric("m").interval()).contains(new Interval(1, 5));
    assertThat(Listed.mean(-1, 9).run(2, 1).metric("m").interval().orElseThrow().low())
        .isLessThan(-1);
  }

  /** A card's worth is such a mean: no loss in 200 duels does not prove that it never gains. */
  @Test
  void aMeanThatDeclaresANegativeLimitMayLieBelowZeroThoughNoTrialDid() {
    Experiment worth =
        Listed.of(
            plan -> {
              Metric metric = plan.mean("m", "M", -1, 1);
              return (number, seed, out) -> out.record(metric, 0);
            });

    // The rule of three: 3 in 200, either way.
    Interval range = worth.run(200, 1).metric("m").interval().orElseThrow();
    assertThat(range.low()).isBetween(-0.02, -0.015);
    assertThat(range.high()).isBetween(0.015, 0.02);
  }

  /**
   * Wilson's corrected interval is 0.2% to 24.9% for 1 in 22; his plain one 50% ±9.6% for 50 in
   * 100.
   */
  @Test
  void aTableShowsALopsidedIntervalByItsEnds() {
    assertThat(cell(Listed.rate(trial -> trial == 0), 22)).isEqualTo("5% (0% to 25%)");
    assertThat(cell(Listed.rate(trial -> trial != 0), 22)).isEqualTo("95% (75% to 100%)");
    assertThat(cell(Listed.rate(trial -> trial < 50), 100)).isEqualTo("50.0% ±9.6%");
  }

  @Test
  void noMarginInATableReachesBelowZero() {
    List<MatchResult> cells =
        Pattern.compile("([0-9.]+)%? ±([0-9.]+)")
            .matcher(Cli.run("sim", "purgatory", "-n", 100).ok())
            .results()
            .toList();

    assertThat(cells)
        .isNotEmpty()
        .allMatch(cell -> Double.parseDouble(cell.group(2)) <= Double.parseDouble(cell.group(1)));
  }

  @Test
  void ratesDifferByAHundredPointsAtMost() {
    Estimate change =
        Lab.onThreads(1)
            .compare(
                Listed.rate(trial -> true),
                Listed.rate(trial -> trial == 0),
                Budget.of(4),
                done -> {})
            .changes()
            .metric("m");

    assertThat(change.value()).isEqualTo(-0.75);
    assertThat(change.interval().orElseThrow().low()).isEqualTo(-1);
  }

  @Test
  void untilWaitsForEventsAndSaysWhenTheyNeverCame() {
    Cli run =
        Wheel.cli(
            "sim", "wheel", "--chance", 0, "--until", "heads=0.5", "-n", 900, "--format", "json");

    assertThat(run.json().get("trials").asInt()).isEqualTo(900);
    assertThat(run.err()).contains("too few events");
  }

  /** A tenth of all coins come from mythics, which 200 trials of ten casts mostly miss. */
  @Test
  void untilHoldsCoinsThatDependOnARareFish() {
    long held =
        LongStream.rangeClosed(1, 40)
            .mapToObj(
                seed -> fishing("--casts", 10, "--until", "coins=3", "--seed", seed).get("coins"))
            .filter(
                coins ->
                    new Interval(ends(coins).get(0), ends(coins).get(1))
                        .contains(coins.get("exact").asDouble()))
            .count();

    // At 95%, six misses in forty have a chance of 1.4%, and the seeds are fixed.
    assertThat(held).isGreaterThanOrEqualTo(35);
  }

  @Test
  void aGateDoesNotPassOnAFewTrialsThatMissedTheJackpot(@TempDir Path folder) throws IOException {
    Path gate =
        Files.writeString(
            folder.resolve("gate.yaml"),
            "checks: [{scenario: fishing, trials: 10, options: {casts: 10}, expect: {coins: at most 27}}]");

    // The true figure is 27.8 coins a cast.
    for (int seed = 1; seed <= 8; seed++) {
      assertThat(Cli.run("gate", gate, "--seed", seed).status()).isEqualTo(1);
    }
  }

  @Test
  void aChartKnowsTheRangeOfItsMetrics(@TempDir Path folder) throws IOException {
    Path report = folder.resolve("report.html");
    Wheel.cli("compare", "wheel", "--change", "chance=99", "-n", 50, "--report", report).ok();
    JsonNode charts =
        Json.read(
            Files.readString(report).split("id=\"charts\">", 2)[1].split("</script>", 2)[0],
            JsonNode.class);

    assertThat(
            charts
                .valueStream()
                .limit(3)
                .map(chart -> chart.get("floor") + ".." + chart.get("ceiling")))
        .containsExactly("0..1", "0..null", "-1..1");
  }

  private static String cell(Experiment experiment, int trials) {
    return EstimateText.withMargin(experiment.run(trials, 1).metric("m"));
  }

  private static JsonNode fishing(Object... options) {
    List<Object> words = new ArrayList<>(List.of("sim", "fishing", "--format", "json"));
    words.addAll(List.of(options));
    return Cli.run(words.toArray()).json().get("metrics");
  }

  private static List<Double> ends(JsonNode estimate) {
    return List.of(estimate.get("low").doubleValue(), estimate.get("high").doubleValue());
  }
}
