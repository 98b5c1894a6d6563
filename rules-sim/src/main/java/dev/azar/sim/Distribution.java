package dev.azar.sim;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.math.LongMath;
import com.google.common.primitives.Longs;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * How a whole-number metric is spread over the trials.
 *
 * @param bins those that hold any trial, from the lowest
 */
public record Distribution(Extreme least, Extreme most, ImmutableList<Bin> bins) {
  /** A value, and the first trial that gave it. */
  public record Extreme(long value, long trial) {}

  /** How many trials gave a value between the bounds, both included. */
  public record Bin(long from, long to, long count) {}

  /**
   * Returns the least value that this share of the trials did not exceed: 0.5 gives the median. It
   * is exact within 255 of zero, and within 0.4% beyond.
   */
  public long quantile(double share) {
    checkArgument(share >= 0 && share <= 1, "the share must be from 0 to 1, but was %s", share);
    long trials = bins.stream().mapToLong(Bin::count).sum();
    long rank =
        BigDecimal.valueOf(share)
            .multiply(BigDecimal.valueOf(trials))
            .setScale(0, RoundingMode.CEILING)
            .longValue();
    if (rank <= 1) {
      return least.value();
    }
    long seen = 0;
    for (Bin bin : bins) {
      seen += bin.count();
      if (rank <= seen && rank < trials) {
        return Longs.constrainToRange(
            LongMath.mean(bin.from(), bin.to()), least.value(), most.value());
      }
    }
    return most.value();
  }
}
