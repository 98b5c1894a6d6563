package dev.azar.sim.internal.stats;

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
            : Optional.of(Intervals.around(value, error, n));
    OptionalDouble exact =
        first.exact().isPresent() && second.exact().isPresent()
            ? OptionalDouble.of(second.exact().getAsDouble() - first.exact().getAsDouble())
            : OptionalDouble.empty();
    Estimate change =
        new Estimate(metric, n, value, interval, exact, Optional.empty(), OptionalLong.empty());
    OptionalDouble saving =
        variance > 0 ? OptionalDouble.of(unpairedVariance() / variance) : OptionalDouble.empty();
    return new Difference(
        first, second, change, differing, verdict(change, error, differing), saving);
  }

  private static Difference.Verdict verdict(Estimate change, double error, long differing) {
    if (differing == 0) {
      return Difference.Verdict.IDENTICAL;
    }
    // Student's test needs differences that vary smoothly. Where some are 0, or all are the same,
    // they prove no more than that many coins which fall alike.
    double byCoins = error == 0 || differing < change.n() ? Math.pow(0.5, differing - 1.0) : 0;
    if (byCoins > 0.05 || change.interval().map(range -> range.contains(0)).orElse(true)) {
      return Difference.Verdict.UNCLEAR;
    }
    return byCoins <= 0.001
            && Math.abs(change.value()) > error * Intervals.errorsFor(0.001, change.n())
        ? Difference.Verdict.REAL
        : Difference.Verdict.LIKELY;
  }

  /** By the delta method. The terms are whole numbers, so equal sides leave exactly 0. */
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
   * The variance of one more trial that flips each way. Without it four flips in one direction
   * would pass for a difference; with it six are needed, as in the exact sign test.
   */
  private double twoMoreFlips() {
    return 2 / scale();
  }

  private double scale() {
    return before.y().multiply(after.y()).doubleValue();
  }
}
