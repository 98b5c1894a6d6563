package dev.azar.sim;

import dev.azar.sim.internal.stats.Intervals;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/**
 * What a run found for one metric. To decide anything by it, ask {@link #possible}.
 *
 * @param n the trials that recorded it
 * @param interval the 95% interval of what the trials recorded; empty for a mean or a ratio of a
 *     single trial
 * @param exact the true value, where the scenario knows it
 * @param distribution present for a mean
 * @param firstYes for a rate, the first trial that said yes
 * @param noise the margin that chance alone gives the value, by Wilson's or Student's plain
 *     formula. The interval is at least as wide, since it also allows for what the trials may have
 *     missed.
 * @param tooFewEvents whether the value rests on so few events that the interval is only a guess
 * @param capped what the trials that stopped at a cap leave unknown
 */
public record Estimate(
    Metric metric,
    long n,
    double value,
    Optional<Interval> interval,
    OptionalDouble exact,
    Optional<Distribution> distribution,
    OptionalLong firstYes,
    double noise,
    boolean tooFewEvents,
    Capped capped) {
  /** From this many trials on, it is a finding in itself that they showed so few events. */
  private static final long TRIALS_TO_TRUST_ABSENCE = 100;

  /** Creates an estimate that rests on enough events, and on no capped trial. */
  public Estimate(
      Metric metric,
      long n,
      double value,
      Optional<Interval> interval,
      OptionalDouble exact,
      Optional<Distribution> distribution,
      OptionalLong firstYes) {
    this(
        metric,
        n,
        value,
        interval,
        exact,
        distribution,
        firstYes,
        marginOf(interval, value),
        false,
        Capped.NONE);
  }

  /**
   * Returns how far the interval reaches from the value on its longer side, or 0 if there is no
   * interval.
   */
  public double margin() {
    return marginOf(interval, value);
  }

  /**
   * Returns where the true value may lie. That is the interval, widened by whatever caps or too few
   * events leave unknown. An end about which the trials say nothing is infinite.
   */
  public Interval possible() {
    Interval range =
        interval.orElse(new Interval(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY));
    if (tooFewEvents && n < TRIALS_TO_TRUST_ABSENCE) {
      range = Intervals.withUnseenTrials(range, value, metric, n);
    }
    range = new Interval(range.low() - capped.below(), range.high() + capped.above());
    return metric.kind() == Metric.Kind.RATE ? Intervals.within(range, -1, 1) : range;
  }

  private static double marginOf(Optional<Interval> interval, double value) {
    return interval.map(range -> Math.max(range.high() - value, value - range.low())).orElse(0.0);
  }
}
