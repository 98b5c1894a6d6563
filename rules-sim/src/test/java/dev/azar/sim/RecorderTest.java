package dev.azar.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Small trials are packed and counted, and others are not. A user must never see which. */
class RecorderTest {
  @ParameterizedTest
  @CsvSource({"0, 0, 0", "3, 4, 7", "127, 127, 254", "128, 1, 129", "1, 128, 129", "-1, 5, 4"})
  void whatATrialRecordsForAMeanAddsUp(long first, long second, double sum) {
    Experiment twice =
        Listed.of(
            plan -> {
              Metric mean = plan.mean("m", "M");
              return (number, seed, out) -> {
                out.record(mean, first);
                out.record(mean, second);
              };
            });

    Estimate estimate = twice.run(3, 1).metric("m");

    assertThat(estimate.value()).isEqualTo(sum);
    assertThat(estimate.n()).isEqualTo(3);
  }

  @Test
  void valuesOnBothSidesOfWhatCanBePackedCountAlike() {
    assertThat(Listed.mean(0, 127, 128, -3).run(400, 2).metric("m").value()).isEqualTo(63);
  }

  @Test
  void moreMetricsThanCanBePackedKeepTheirOwnAnswers() {
    Experiment many =
        Listed.of(
            plan -> {
              List<Metric> rates =
                  IntStream.range(0, 40).mapToObj(i -> plan.rate("r" + i, "R")).toList();
              Group group = plan.group("g");
              return (number, seed, out) -> {
                out.in(group);
                // Half of the trials stop short of the metrics that have no room.
                for (int i = 0; i < (number < 40 ? 40 : 20); i++) {
                  out.record(rates.get(i), number % 40 <= i);
                }
              };
            });

    Result result = many.run(80, 1);

    for (int i = 0; i < 40; i++) {
      assertThat(result.metric("r" + i).n()).isEqualTo(i < 20 ? 80 : 40);
      assertThat(result.metric("r" + i).value()).isEqualTo((i + 1) / 40.0);
      assertThat(result.metric("g/r" + i).value()).isEqualTo((i + 1) / 40.0);
    }
  }

  @Test
  void tenThousandKindsOfTrialAreAllCounted() {
    Experiment digits =
        Listed.of(
            plan -> {
              Metric low = plan.mean("low", "Low");
              Metric high = plan.mean("high", "High");
              return (number, seed, out) -> {
                out.record(low, number % 100);
                out.record(high, number / 100 % 100);
              };
            });

    Estimate high = digits.run(30_000, 1).metric("high");

    assertThat(high.n()).isEqualTo(30_000);
    assertThat(high.value()).isEqualTo(49.5);
    assertThat(high.distribution().orElseThrow().most())
        .isEqualTo(new Distribution.Extreme(99, 9_900));
  }

  @Test
  void aMetricOfAnotherKindIsRefused() {
    Experiment meanAsRate =
        Listed.of(
            plan -> {
              Metric mean = plan.mean("m", "M");
              return (number, seed, out) -> out.record(mean, true);
            });
    Experiment rateAsMean =
        Listed.of(
            plan -> {
              Metric rate = plan.rate("m", "M");
              return (number, seed, out) -> out.record(rate, 1);
            });

    assertThatThrownBy(() -> meanAsRate.run(1, 1)).hasRootCauseMessage("m is a mean, not a rate");
    assertThatThrownBy(() -> rateAsMean.run(1, 1)).hasRootCauseMessage("m is a rate, not a mean");
  }
}
