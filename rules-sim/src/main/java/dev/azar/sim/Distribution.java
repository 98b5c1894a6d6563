package dev.azar.sim;

import com.google.common.collect.ImmutableList;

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
}
