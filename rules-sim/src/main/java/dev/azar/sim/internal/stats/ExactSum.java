package dev.azar.sim.internal.stats;

import java.math.BigInteger;

/**
 * Adds up products exactly. It uses a {@code long} for speed, and moves the sum into a {@code
 * BigInteger} before that would overflow.
 */
public final class ExactSum {
  private long small;
  private BigInteger spilled = BigInteger.ZERO;

  public void add(long value) {
    long sum = small + value;
    if (((small ^ sum) & (value ^ sum)) < 0) {
      spilled = spilled.add(BigInteger.valueOf(small));
      sum = value;
    }
    small = sum;
  }

  public void addProduct(long one, long other) {
    if (one == (int) one && other == (int) other) {
      add(one * other);
    } else {
      spilled = spilled.add(BigInteger.valueOf(one).multiply(BigInteger.valueOf(other)));
    }
  }

  public void add(BigInteger value) {
    spilled = spilled.add(value);
  }

  public BigInteger value() {
    return spilled.add(BigInteger.valueOf(small));
  }
}
