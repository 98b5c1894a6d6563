package dev.azar.sim;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.math.LongMath;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Says which trials a run makes, and when it may stop early.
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

  /** Returns a budget of this many trials, starting at trial 0. */
  public static Budget of(long trials) {
    return new Budget(0, trials, Optional.empty());
  }

  /** Returns a copy that starts at another trial. */
  public Budget from(long trial) {
    return new Budget(trial, trials, enough);
  }

  /** Returns a copy that ends once the result passes this test, or any test given before. */
  public Budget until(Predicate<Result> test) {
    return new Budget(
        first, trials, Optional.of(enough.map(earlier -> earlier.or(test)).orElse(test)));
  }

  boolean looksAt(long done) {
    return done > 0 && nextStop(done - 1) == done;
  }

  /** Returns the number of trials at which the run should next test its result, or end. */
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
