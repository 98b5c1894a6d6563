package dev.azar.sim.internal.stats;

import dev.azar.sim.Capped;
import dev.azar.sim.Distribution;
import dev.azar.sim.Estimate;
import dev.azar.sim.Interval;
import dev.azar.sim.Metric;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Turns the totals of one cell into an estimate.
 *
 * <p>Student's interval trusts the spread that the trials showed. Games have long tails, and a run
 * that missed the tail has both a wrong value and a small spread. So each side is lengthened by a
 * <em>step</em>: how far one more unusual trial would move the value. Steps shrink with the number
 * of trials and the margin only with its root, so a long run is left with Student's interval.
 */
public final class Estimator {
  /** A value needs five events. They are weighed by their size, so their count is rounded. */
  static final double FEWEST_EVENTS = 4.5;

  /** With this many steps, the interval of a rare count is the score interval of Poisson's law. */
  private static final double STEPS = 2;

  /** A run of this many trials has met any tail that holds a few trials in a hundred. */
  private static final double TRIALS_TO_MEET_A_TAIL = 200;

  /** What n trials never showed may still happen in about this many trials of n. */
  public static final double RULE_OF_THREE = 3;

  private final Metric metric;
  private final Cell cell;
  private final Cell kin;
  private final double jackpot;
  private final Moments moments;
  private final long n;
  private final double value;
  private final double error;

  /** How many standard errors Student's margin is. */
  private final double errors;

  /** The total of the denominators, which for a mean is the number of trials. */
  private final double weight;

  /**
   * Takes a cell that has a value.
   *
   * @param kin a cell whose extremes show what a trial of this one might give: the whole run's for
   *     a group that is a part of it, and otherwise the cell itself
   * @param jackpot the most that one rare event adds to a trial, or 0 if the scenario did not say
   */
  public Estimator(Metric metric, Cell cell, Cell kin, double jackpot) {
    this.metric = metric;
    this.cell = cell;
    this.kin = kin;
    this.jackpot = jackpot;
    this.moments = cell.moments();
    this.n = moments.n();
    this.value = moments.value();
    this.error = n < 2 ? 0 : moments.standardError();
    this.errors =
        n < 2 || metric.kind() == Metric.Kind.RATE ? 0 : Intervals.errorsFor(Intervals.ALPHA, n);
    this.weight = Math.abs(moments.y().doubleValue());
  }

  /** Returns the estimate, with the true value beside it where that is known. */
  public Estimate estimate(OptionalDouble exact) {
    Optional<Distribution> distribution = cell.distribution();
    boolean rate = metric.kind() == Metric.Kind.RATE;
    boolean tooFew = !rate && n > 1 && hasTooFewEvents(distribution);
    Optional<Interval> interval =
        rate
            ? Optional.of(Intervals.wilson(value, (double) n))
            : n < 2 ? Optional.empty() : Optional.of(inRange(isShare() ? share() : skewed(tooFew)));
    return new Estimate(
        metric,
        n,
        value,
        interval,
        exact,
        distribution,
        cell.firstYes(),
        noise(),
        tooFew,
        capped());
  }

  private double noise() {
    if (metric.kind() == Metric.Kind.RATE) {
      return Intervals.wilsonMargin(value, (double) n);
    }
    return isShare() ? Math.min(errors * error, Math.max(value, 1 - value)) : errors * error;
  }

  private boolean isShare() {
    return metric.kind() == Metric.Kind.RATIO && metric.most() == 1 && value >= 0 && value <= 1;
  }

  private boolean hasTooFewEvents(Optional<Distribution> distribution) {
    if (error == 0 || jackpot / weight > error) {
      return true;
    }
    if (distribution.isPresent()) {
      return unusualTrials(distribution.get()) < FEWEST_EVENTS;
    }
    // A count of k events has an error of the root of k, so the error tells how many there were.
    double size = isShare() ? Math.min(value, 1 - value) : value;
    return moments.trialsWithDenominator() < FEWEST_EVENTS
        || (cell.least() >= 0 && size * size < FEWEST_EVENTS * error * error);
  }

  /**
   * Returns the trials that did not give the commonest number. A wide bin holds many different
   * ones.
   */
  private long unusualTrials(Distribution distribution) {
    return n
        - distribution.bins().stream()
            .filter(bin -> bin.from() == bin.to())
            .mapToLong(Distribution.Bin::count)
            .max()
            .orElse(0);
  }

  /**
   * Returns Wilson's interval for as many independent yeses and noes as would have this error.
   * Where there is no error to go by, each trial counts as one, since its parts may all stand or
   * fall together.
   */
  private Interval share() {
    double margin = errors * error;
    double spread = value * (1 - value);
    double independent =
        margin == 0 || spread == 0 ? n : spread * (Intervals.Z / margin) * (Intervals.Z / margin);
    return Intervals.hull(
        Intervals.wilson(value, independent), new Interval(value - margin, value + margin));
  }

  private Interval skewed(boolean tooFew) {

    double margin = errors * error;
    double usual = moments.x().doubleValue() / n;
    // No trial lies further out than all of them together, so the error limits both pulls.
    double lean =
        Math.min(error, (cell.most() - usual) / weight)
            - Math.min(error, (usual - cell.least()) / weight);
    double up = Math.max(STEPS * Math.max(lean, jackpot / weight), unmetTail(kin.most() - usual));
    double down = Math.max(STEPS * -lean, unmetTail(usual - kin.least()));
    // A denominator that came out too high by chance lowers a ratio less than a low one raises it.
    double stretch = StrictMath.exp(errors * moments.relativeErrorOfDenominator() / 2);
    Interval range = new Interval(value - reach(margin, down), value + reach(margin, up) * stretch);
    return tooFew ? Intervals.hull(range, guess()) : range;
  }

  private static double reach(double margin, double step) {
    return step + Math.sqrt(margin * margin + step * step);
  }

  /** The step of a trial unlike any in a short run: as far out as its kin go, or half the value. */
  private double unmetTail(double distanceOfKin) {
    double share = Math.max(0, 1 - n / TRIALS_TO_MEET_A_TAIL);
    return share * Math.max(distanceOfKin / weight, jackpot > 0 ? 0 : Math.abs(value) / 2 / n);
  }

  /** With too few events, supposes that three more might have come, each of at least 1. */
  private Interval guess() {
    double size = Math.max(1, ((double) cell.most() - cell.least()) * n / weight);
    double margin = RULE_OF_THREE * size / n;
    double high = value + margin;
    double seen = moments.trialsWithDenominator();
    if (metric.kind() == Metric.Kind.RATIO && seen < Math.min(FEWEST_EVENTS, n / 2.0)) {
      // This is a wait for something rare, which may be far rarer than it was in these trials.
      high =
          Math.max(
              high, value * seen / n / Intervals.wilson(Math.max(1, seen) / n, (double) n).low());
    }
    return new Interval(value - margin, high);
  }

  private Interval inRange(Interval range) {
    double least = Intervals.leastOf(metric, (double) kin.least());
    return Intervals.within(range, Math.min(least, value), Math.max(metric.most(), value));
  }

  private Capped capped() {
    long trials = cell.capped();
    if (trials == 0) {
      return Capped.NONE;
    }
    if (metric.kind() != Metric.Kind.RATE) {
      return new Capped(trials, 0, Double.POSITIVE_INFINITY);
    }
    // At best, every capped trial would have said yes.
    double best = (double) (moments.x().longValue() + trials) / n;
    double gain =
        Intervals.wilson(best, (double) n).high() - Intervals.wilson(value, (double) n).high();
    return new Capped(trials, 0, Math.max(Double.MIN_NORMAL, gain));
  }
}
