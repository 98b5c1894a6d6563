package dev.azar.sim.internal.stats;

import dev.azar.sim.Capped;
import dev.azar.sim.Difference;
import dev.azar.sim.Estimate;
import dev.azar.sim.Interval;
import dev.azar.sim.Metric;
import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/**
 * One metric's totals before and after a change, with the products that tie them trial by trial.
 */
public record PairedMoments(Moments before, Moments after, Totals.OfPair products) {
  /** Returns what the change did, given the estimates of both sides. */
  public Difference difference(Estimate first, Estimate second) {
    Metric metric = first.metric();
    long n = before.n() + after.n() - products.n();
    long differing = n - products.equal();
    double value =
        after.x().multiply(before.y()).subtract(before.x().multiply(after.y())).doubleValue()
            / scale();
    double variance =
        variance() + (metric.kind() == Metric.Kind.RATE && differing > 0 ? twoMoreFlips() : 0);
    double error = Math.sqrt(variance * n / Math.max(1, n - 1));
    Optional<Interval> interval =
        Math.min(before.n(), after.n()) < 2
            ? Optional.empty()
            : Optional.of(
                inRange(Intervals.around(value, error, n), value, metric, second.metric()));
    OptionalDouble exact =
        first.exact().isPresent() && second.exact().isPresent()
            ? OptionalDouble.of(second.exact().getAsDouble() - first.exact().getAsDouble())
            : OptionalDouble.empty();
    Estimate change =
        new Estimate(
            metric,
            n,
            value,
            interval,
            exact,
            Optional.empty(),
            OptionalLong.empty(),
            interval.isPresent() ? error * Intervals.errorsFor(Intervals.ALPHA, n) : 0,
            interval.isPresent() && hasTooFewEvents(first, second, differing),
            new Capped(
                first.capped().trials() + second.capped().trials(),
                first.capped().above(),
                second.capped().above()));
    OptionalDouble saving =
        variance > 0 ? OptionalDouble.of(unpairedVariance() / variance) : OptionalDouble.empty();
    return new Difference(
        first, second, change, differing, verdict(change, error, differing), saving);
  }

  private static Interval inRange(Interval range, double value, Metric first, Metric second) {
    return Intervals.within(
        range,
        Math.min(value, second.least() - first.most()),
        Math.max(value, second.most() - first.least()));
  }

  private static boolean hasTooFewEvents(Estimate first, Estimate second, long differing) {
    if (first.metric().kind() == Metric.Kind.RATE) {
      return false;
    }
    return (differing > 0 && differing < Estimator.FEWEST_EVENTS)
        || (isOpenRatio(first.metric())
            ? first.tooFewEvents() || second.tooFewEvents()
            : first.tooFewEvents() && second.tooFewEvents());
  }

  /** One event more or fewer can move such a ratio by any amount, as it does a rare wait. */
  private static boolean isOpenRatio(Metric metric) {
    return metric.kind() == Metric.Kind.RATIO && Double.isInfinite(metric.most());
  }

  private static Difference.Verdict verdict(Estimate change, double error, long differing) {
    if (differing == 0) {
      // Trials that stopped at the same cap might have gone on to differ.
      return change.capped().any() ? Difference.Verdict.UNCLEAR : Difference.Verdict.IDENTICAL;
    }
    if (change.interval().isEmpty() || (change.tooFewEvents() && isOpenRatio(change.metric()))) {
      return Difference.Verdict.UNCLEAR;
    }
    // Only the part of the difference that caps cannot explain is evidence.
    double shown =
        Math.abs(change.value())
            - (change.value() > 0 ? change.capped().below() : change.capped().above());
    // Student's test needs differences that vary smoothly. Where some are 0, or all are the same,
    // they prove no more than that many coins which fall alike.
    double byCoins = error == 0 || differing < change.n() ? Math.pow(0.5, differing - 1.0) : 0;
    if (byCoins > 0.05 || shown <= error * Intervals.errorsFor(Intervals.ALPHA, change.n())) {
      return Difference.Verdict.UNCLEAR;
    }
    return byCoins <= 0.001 && shown > error * Intervals.errorsFor(0.001, change.n())
        ? Difference.Verdict.REAL
        : Difference.Verdict.LIKELY;
  }

  /**
   * Returns the variance by the delta method. The terms are whole numbers, so equal sides give
   * exactly 0.
   */
  private double variance() {
    BigInteger covariance =
        before.residualsWith(after, products).multiply(before.y().multiply(after.y()).pow(2));
    return separateResiduals().subtract(covariance.shiftLeft(1)).doubleValue()
        / scale()
        / scale()
        / scale()
        / scale();
  }

  private double unpairedVariance() {
    return separateResiduals().doubleValue() / scale() / scale() / scale() / scale();
  }

  private BigInteger separateResiduals() {
    return before
        .residuals()
        .multiply(after.y().pow(4))
        .add(after.residuals().multiply(before.y().pow(4)));
  }

  /**
   * Returns the variance of one more trial that flips each way. Without it four flips in one
   * direction would pass for a difference; with it six are needed, as in the exact sign test.
   */
  private double twoMoreFlips() {
    return 2 / scale();
  }

  private double scale() {
    return before.y().multiply(after.y()).doubleValue();
  }
}
