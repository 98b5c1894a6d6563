package dev.azar.sim.internal.stats;

import dev.azar.sim.Interval;
import dev.azar.sim.Metric;
import java.util.Optional;
import org.apache.commons.statistics.distribution.TDistribution;

/** Works out confidence intervals from exact totals. */
public final class Intervals {
  private static final double ALPHA = 0.05;

  private Intervals() {}

  /** The interval of a metric; empty if one trial is all there is to judge the spread by. */
  public static Optional<Interval> of(Metric.Kind kind, Moments moments) {
    if (kind == Metric.Kind.RATE) {
      return Optional.of(wilson(moments.value(), moments.n()));
    }
    return moments.n() < 2
        ? Optional.empty()
        : Optional.of(around(moments.value(), moments.standardError(), moments.n()));
  }

  static Interval around(double value, double standardError, long n) {
    double margin = standardError * errorsFor(ALPHA, n);
    return new Interval(value - margin, value + margin);
  }

  /** How many standard errors an estimate from n trials strays, either way, with this chance. */
  static double errorsFor(double chance, long n) {
    return TDistribution.of(n - 1.0).inverseSurvivalProbability(chance / 2);
  }

  private static Interval wilson(double rate, long n) {
    double z = 1.959963984540054;
    double shrink = z * z / n;
    double centre = (rate + shrink / 2) / (1 + shrink);
    double margin = z * Math.sqrt((rate * (1 - rate) + shrink / 4) / n) / (1 + shrink);
    return new Interval(rate == 0 ? 0 : centre - margin, rate == 1 ? 1 : centre + margin);
  }

  public static Interval asShare(Interval range) {
    return new Interval(Math.max(0, range.low()), Math.min(1, range.high()));
  }
}
