package dev.azar.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Over 1,000 seeds, 95% intervals hold the wheel's true values 93 to 97% of the time. */
class CalibrationTest {
  private static final int SEEDS = 1_000;
  private static final Map<String, String> CHANGE = Map.of("chance", "35", "sides", "8");
  private static final Map<String, Double> TRUTH = Map.of("win", 0.3, "pips", 3.5, "heads", 0.3);
  private static final Map<String, Double> TRUE_DIFFERENCE =
      Map.of("win", 0.05, "pips", 1.0, "heads", 0.05);

  private final Lab lab = Lab.onThreads(1);

  @ParameterizedTest
  @ValueSource(strings = {"win", "pips", "heads", "odd/win", "odd/heads"})
  void forARateAMeanAndARatio(String metric) {
    assertCovered(metric, TRUTH, seed -> run(seed, Budget.of(600)));
  }

  /** A trial's group may differ between the sides, so within a group the pairing is partial. */
  @ParameterizedTest
  @ValueSource(strings = {"win", "pips", "heads", "odd/win"})
  void forAPairedDifference(String metric) {
    assertCovered(metric, TRUE_DIFFERENCE, seed -> compare(seed, Budget.of(600)));
  }

  @ParameterizedTest
  @CsvSource({"win, 0.035", "pips, 0.13", "heads, 0.02"})
  void whenTheRunEndsAtAWidth(String metric, double margin) {
    assertCovered(metric, TRUTH, seed -> run(seed, untilWithin(metric, margin)));
  }

  @Test
  void whenAComparisonEndsAtAWidth() {
    assertCovered("win", TRUE_DIFFERENCE, seed -> compare(seed, untilWithin("win", 0.015)));
  }

  private static Budget untilWithin(String metric, double margin) {
    return Budget.of(1_000_000).until(result -> result.metric(metric).margin() <= margin);
  }

  private Result run(long seed, Budget budget) {
    return lab.run(Wheel.prepared(seed, Map.of()), budget, done -> {});
  }

  private Result compare(long seed, Budget budget) {
    return lab.compare(
            Wheel.prepared(seed, Map.of()), Wheel.prepared(seed, CHANGE), budget, done -> {})
        .changes();
  }

  private static void assertCovered(
      String metric, Map<String, Double> truths, LongFunction<Result> run) {
    double truth = truths.get(metric.substring(metric.indexOf('/') + 1));
    long covered =
        LongStream.rangeClosed(1, SEEDS)
            .filter(seed -> run.apply(seed).metric(metric).interval().orElseThrow().contains(truth))
            .count();

    assertThat(covered).isBetween(930L, 970L);
  }
}
