package dev.azar.sim.study;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.pack.PackChoice;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.Lab;
import dev.azar.sim.Result;
import dev.azar.sim.text.Figures;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Hides six settings of Purgatory, and asks {@code optimize} for five metrics that they give. */
class HiddenSettingsTest {
  private record Hidden(String key, int least, int most) {}

  private static final List<Hidden> HIDDEN =
      List.of(
          new Hidden("death.steps", 1, 3),
          new Hidden("death.waryPercent", 0, 100),
          new Hidden("collapse[0].fromTurn", 1, 6),
          new Hidden("collapse[0].squares", 0, 4),
          new Hidden("collapse[1].fromTurn", 7, 16),
          new Hidden("collapse[1].squares", 1, 6));

  private static final List<List<String>> METRICS =
      List.of(
          List.of("queen/win", "rook/win", "bishop/win", "knight/win", "pawn/win"),
          List.of("win", "fell", "queen/win", "bishop/caught", "knight/win"));

  @Test
  void itSolvesOnePuzzleToWithinFivePoints() {
    assertThat(solve(0, 0.05, 200_000).verdict()).isEqualTo(OptimizationResult.Verdict.MET);
  }

  @Test
  @EnabledIfSystemProperty(named = "azar.puzzles", matches = "full")
  void itSolvesNineOfTenWithinTwoMillionTrialsAndHalfOfThemWithinOne() {
    List<OptimizationResult> found =
        IntStream.range(0, 10).mapToObj(puzzle -> solve(puzzle, 0.025, 2_000_000)).toList();

    assertThat(found)
        .filteredOn(each -> each.verdict() == OptimizationResult.Verdict.MET)
        .hasSizeGreaterThanOrEqualTo(9);
    assertThat(found.stream().map(OptimizationResult::trials).sorted().toList().get(5))
        .isLessThan(1_000_000);
  }

  private static OptimizationResult solve(int puzzle, double within, long budget) {
    Draws draws = Rng.ofText("puzzles").fork(puzzle).draws();
    PackChoice secret = PackChoice.DEFAULT;
    for (Hidden each : HIDDEN) {
      secret = secret.set(each.key() + "=" + draws.between(each.least(), each.most()));
    }
    Job job = new Job.Builder().scenario("purgatory").build();
    Result truth = run(new Job.Builder().from(job).pack(secret).seed("truth").build(), budget / 20);
    List<String> metrics = METRICS.get(puzzle % 2);

    OptimizationResult found =
        Optimization.of(
                job,
                HIDDEN.stream()
                    .map(each -> each.key() + "=" + each.least() + ".." + each.most())
                    .toList(),
                metrics.stream()
                    .map(name -> name + "=" + around(truth.metric(name).value(), within))
                    .toList(),
                List.of(),
                budget,
                warning -> {})
            .run(TrialRunner.on(Lab.onThreads(1)));

    System.out.println(
        secret.overrides()
            + ": "
            + found.verdict()
            + " in "
            + found.trials()
            + " trials and "
            + found.tried()
            + " tries, at "
            + found.values().values());
    assertThat(found.trials()).isLessThanOrEqualTo(budget);
    if (found.verdict() == OptimizationResult.Verdict.MET) {
      Result again =
          run(
              new Job.Builder().from(found.answer().orElseThrow().job()).seed("audit").build(),
              budget / 20);
      metrics.forEach(
          name ->
              assertThat(Math.abs(again.metric(name).value() - truth.metric(name).value()))
                  .as(name)
                  .isLessThan(within + 1.7 * again.metric(name).margin()));
    }
    return found;
  }

  private static String around(double value, double within) {
    return Figures.fixed(Math.max(0, value - within), 4)
        + ".."
        + Figures.fixed(Math.min(1, value + within), 4);
  }

  private static Result run(Job job, long trials) {
    return Experiment.prepare(job, warning -> {}).run(trials, 1);
  }
}
