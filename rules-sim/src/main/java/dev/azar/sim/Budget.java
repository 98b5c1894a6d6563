package dev.azar.sim;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.math.LongMath;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Which trials a run makes.
 *
 * @param first the number of the first
 * @param trials how many, at most
 * @param enough ends the run early. It is asked after 200 trials, and again each time they have
 *     grown by a quarter, so where a run ends depends on no clock and no thread.
 */
public record Budget(long first, long trials, Optional<Predicate<Result>> enough) {
  private static final long FIRST_LOOK = 200;

  /** Refuses a budget with no trial in it. */
  public Budget {
    checkArgument(first >= 0 && trials > 0, "there are no %s trials from trial %s", trials, first);
  }

  /** This many trials, from trial 0. */
  public static Budget of(long trials) {
    return new Budget(0, trials, Optional.empty());
  }

  /** The same, from another trial. */
  public Budget from(long trial) {
    return new Budget(trial, trials, enough);
  }

  /** The same, but ending once the result passes this test or any given before. */
  public Budget until(Predicate<Result> test) {
    return new Budget(
        first, trials, Optional.of(enough.map(earlier -> earlier.or(test)).orElse(test)));
  }

  boolean looksAt(long done) {
    return done > 0 && nextStop(done - 1) == done;
  }

  /** The count of trials at which to look next, or to end. */
  long nextStop(long done) {
    if (enough.isEmpty()) {
      return trials;
    }
    long look = FIRST_LOOK;
    while (look <= done) {
      look = LongMath.saturatedAdd(look, look / 4);
    }
    return Math.min(look, trials);
  }
}
