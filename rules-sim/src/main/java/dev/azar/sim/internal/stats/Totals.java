package dev.azar.sim.internal.stats;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import dev.azar.sim.Distribution;
import java.math.BigInteger;
import java.util.OptionalLong;

/**
 * A worker's totals as an immutable value. They pass between threads, come back from Spark, and are
 * stored in checkpoints.
 *
 * @param tallies for each experiment, by cell
 * @param pairs in a comparison, by the first experiment's cell
 */
public record Totals(
    long trials,
    ImmutableList<ImmutableSortedMap<Integer, OfCell>> tallies,
    ImmutableSortedMap<Integer, OfPair> pairs) {
  /** Returns whether any trial gave only a bound for any metric. */
  public boolean hasCappedTrials() {
    return tallies.stream()
        .flatMap(cells -> cells.values().stream())
        .anyMatch(cell -> cell.capped().isPresent());
  }

  /**
   * One metric in one row. A total that its kind does not need is 0.
   *
   * @param bins counts by the least value of their bin
   * @param capped the trials that gave only a bound. It is absent if there are none, so that the
   *     digest of a checkpoint from before the count was kept still matches.
   */
  public record OfCell(
      long n,
      BigInteger x,
      BigInteger y,
      BigInteger xx,
      BigInteger xy,
      BigInteger yy,
      Distribution.Extreme least,
      Distribution.Extreme most,
      ImmutableSortedMap<Long, Long> bins,
      OptionalLong capped) {}

  /**
   * One metric in the n trials in which both experiments recorded it. Each product is of the
   * first's x or y, and the second's.
   *
   * @param equal the trials in which both recorded the same
   */
  public record OfPair(
      long n, long equal, BigInteger xx, BigInteger xy, BigInteger yx, BigInteger yy) {}
}
