package dev.azar.sim.internal.stats;

import dev.azar.sim.Interval;
import dev.azar.sim.Metric;
import org.apache.commons.statistics.distribution.TDistribution;

/** The formulas of 95% intervals. {@link Estimator} chooses among them. */
public final class Intervals {
  static final double ALPHA = 0.05;

  /** The normal law's counterpart of {@link #errorsFor} at {@link #ALPHA}. */
  static final double Z = 1.959963984540054;

  /** Below this many yeses or noes, Wilson's plain interval can cover as little as 84%. */
  private static final int EVENTS_FOR_PLAIN_WILSON = 50;

  private Intervals() {}

  /** Returns Student's interval. */
  static Interval around(double value, double standardError, long n) {
    double margin = standardError * errorsFor(ALPHA, n);
    return new Interval(value - margin, value + margin);
  }

  /**
   * Returns how many standard errors an estimate from n trials strays, either way, with this
   * chance.
   */
  static double errorsFor(double chance, long n) {
    return TDistribution.of(n - 1.0).inverseSurvivalProbability(chance / 2);
  }

  /** Returns Wilson's interval, with the continuity correction where yeses or noes are few. */
  public static Interval wilson(double rate, double n) {
    if (rate == 0 || rate == 1) {
      // Below 47 trials the exact binomial limit is the wider one.
      double missed = Math.max(wilsonEnd(0, n, 1), neverSeen(n));
      return rate == 0 ? new Interval(0, missed) : new Interval(1 - missed, 1);
    }
    double events = Math.rint(n * Math.min(rate, 1 - rate));
    double correction = events < EVENTS_FOR_PLAIN_WILSON ? 0.5 / n : 0;
    return new Interval(
        rate <= correction ? 0 : wilsonEnd(rate - correction, n, -1),
        rate + correction >= 1 ? 1 : wilsonEnd(rate + correction, n, 1));
  }

  /**
   * Widens an interval by the share of trials that n trials may never have shown, which could lie
   * anywhere in the metric's range.
   */
  public static Interval withUnseenTrials(Interval range, double value, Metric metric, long n) {
    double unseen = neverSeen((double) n);
    double least = leastOf(metric, range.low());
    return hull(
        range,
        new Interval(value - unseen * (value - least), value + unseen * (metric.most() - value)));
  }

  /**
   * Returns the least that the metric can be. One that declares no limit, and was never seen below
   * 0, is taken to be a count.
   */
  static double leastOf(Metric metric, double leastSeen) {
    return Double.isInfinite(metric.least()) && leastSeen >= 0 ? 0 : metric.least();
  }

  /** Cuts an interval off at two limits. */
  public static Interval within(Interval range, double least, double most) {
    return new Interval(Math.max(least, range.low()), Math.min(most, range.high()));
  }

  /** Returns the narrowest interval that holds both. */
  static Interval hull(Interval one, Interval other) {
    return new Interval(Math.min(one.low(), other.low()), Math.max(one.high(), other.high()));
  }

  /** Returns the longer side of Wilson's plain interval. */
  static double wilsonMargin(double rate, double n) {
    return Math.max(wilsonEnd(rate, n, 1) - rate, rate - wilsonEnd(rate, n, -1));
  }

  /** Returns the most often that a thing may happen if n trials never showed it. */
  private static double neverSeen(double n) {
    return -StrictMath.expm1(StrictMath.log(ALPHA / 2) / n);
  }

  private static double wilsonEnd(double rate, double n, int side) {
    double shrink = Z * Z / n;
    double centre = (rate + shrink / 2) / (1 + shrink);
    return centre + side * Z * Math.sqrt((rate * (1 - rate) + shrink / 4) / n) / (1 + shrink);
  }
}
