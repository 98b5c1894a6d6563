package dev.azar.sim.study;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.sim.Budget;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.Lab;
import dev.azar.sim.Result;
import dev.azar.sim.Wheel;
import dev.azar.sim.study.OptimizationResult.Verdict;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the searches say of targets that cannot be met, and when they are interrupted. */
class SearchVerdictsTest {
  private static final int SEEDS = "full".equals(System.getProperty("azar.puzzles")) ? 200 : 10;

  private final ClassLoader usual = Thread.currentThread().getContextClassLoader();

  @BeforeEach
  void registerTheWheel() {
    Thread.currentThread()
        .setContextClassLoader(
            new URLClassLoader(new URL[] {Wheel.class.getResource("/wheel/")}, usual));
  }

  @AfterEach
  void forgetTheWheel() {
    Thread.currentThread().setContextClassLoader(usual);
  }

  @Test
  void aTargetATenthOfAPointOutOfReachIsNeverMet() {
    assertThat(IntStream.range(0, SEEDS).mapToObj(seed -> verdict(seed, "win=50.1%..60%")))
        .containsOnly(Verdict.NEAREST);
    assertThat(verdict(0, "win=45%..60%")).isEqualTo(Verdict.MET);
  }

  @Test
  void anInterruptedSearchGoesOnFromItsCheckpoint(@TempDir Path folder) {
    Optimization search = search(1, "win=45%..60%");
    List<OptimizationResult> found = new ArrayList<>();
    for (String stopAt : List.of("searching", "confirming", "explaining", "never")) {
      try (Lab lab = Lab.onThreads(1)) {
        lab.checkpoint(folder.resolve("checkpoint"), search.identity(), note -> {});
        found.add(search.run(stopping(lab, task -> task.startsWith(stopAt))));
      }
    }
    OptimizationResult unbroken = search.run(TrialRunner.on(Lab.onThreads(2)));

    assertThat(found)
        .extracting(OptimizationResult::verdict)
        .containsExactly(
            Verdict.INTERRUPTED, Verdict.INTERRUPTED, Verdict.INTERRUPTED, Verdict.MET);
    assertThat(found.get(3).trials()).isEqualTo(unbroken.trials());
    assertThat(found.get(3).answer().orElseThrow().outcomes())
        .hasToString(unbroken.answer().orElseThrow().outcomes().toString());
  }

  @Test
  void tuneHandsOverAConfirmingRunThatIsInterrupted() {
    List<Result> kept = new ArrayList<>();

    TuningResult found =
        Tuning.of(wheel(1), "sides=1..60", "pips=10.5", warning -> {})
            .run(
                stopping(Lab.onThreads(1), "confirming"::equals),
                Budget.of(5_000),
                (experiment, result) -> kept.add(result));

    assertThat(found.verdict()).isEqualTo(TuneVerdict.INTERRUPTED);
    assertThat(kept)
        .singleElement()
        .satisfies(run -> assertThat(run.trials()).isBetween(1L, 4_999L));
  }

  /** Stops as Ctrl-C does, once the run of a task has made a trial. */
  private static TrialRunner stopping(Lab lab, Predicate<String> when) {
    return new TrialRunner() {
      @Override
      public Result run(String task, Experiment experiment, Budget budget) {
        return lab.run(
            experiment,
            budget,
            done -> {
              if (done > 0 && when.test(task)) {
                lab.stop();
              }
            });
      }

      @Override
      public boolean isStopped() {
        return lab.isStopped();
      }
    };
  }

  private static Verdict verdict(int seed, String target) {
    return search(seed, target).run(TrialRunner.on(Lab.onThreads(1))).verdict();
  }

  private static Optimization search(int seed, String target) {
    return Optimization.of(
        wheel(seed),
        List.of("chance=48..50", "sides=1..3"),
        List.of(target),
        List.of(),
        40_000,
        warning -> {});
  }

  private static Job wheel(int seed) {
    return new Job.Builder().scenario("wheel").seed(Integer.toString(seed)).build();
  }
}
