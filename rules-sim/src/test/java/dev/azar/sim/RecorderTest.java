package dev.azar.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecorderTest {
  @ParameterizedTest
  @CsvSource({"0, 0, 0", "3, 4, 7", "-1, 5, 4"})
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
