package dev.azar.sim;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/**
 * What a run found for one metric.
 *
 * @param n the trials that recorded it
 * @param interval empty for a mean or a ratio of a single trial
 * @param exact the true value, where the scenario knows it
 * @param distribution for a mean
 * @param firstYes for a rate, the first trial that said yes
 */
public record Estimate(
    Metric metric,
    long n,
    double value,
    Optional<Interval> interval,
    OptionalDouble exact,
    Optional<Distribution> distribution,
    OptionalLong firstYes) {
  /** How far the interval reaches from the value, on its longer side; 0 if there is none. */
  public double margin() {
    return interval.map(range -> Math.max(range.high() - value, value - range.low())).orElse(0.0);
  }
}
