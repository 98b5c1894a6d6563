package dev.azar.sim.internal.stats;

import java.math.BigInteger;

/** Totals over n trials of a numerator x and a denominator y, their squares and their product. */
public record Moments(
    long n, BigInteger x, BigInteger y, BigInteger xx, BigInteger xy, BigInteger yy) {
  public boolean hasValue() {
    return y.signum() != 0;
  }

  public double value() {
    return x.doubleValue() / y.doubleValue();
  }

  /**
   * Returns the standard error by the delta method. For a denominator of 1, that is the usual error
   * of a mean. It needs at least two trials.
   */
  public double standardError() {
    return Math.sqrt(residuals().doubleValue() * n / (n - 1)) / y.pow(2).doubleValue();
  }

  /** Returns how many trials of equal size the denominators amount to: 1 if one dwarfs the rest. */
  double trialsWithDenominator() {
    return y.pow(2).doubleValue() / yy.doubleValue();
  }

  /**
   * Returns the standard error of the denominators' total, as a share of it. It is 0 for a mean.
   */
  double relativeErrorOfDenominator() {
    BigInteger squares = yy.multiply(BigInteger.valueOf(n)).subtract(y.pow(2));
    return Math.min(1, Math.sqrt(squares.doubleValue() / n) / y.abs().doubleValue());
  }

  /**
   * Returns the sum over shared trials of this residual times the other's, times both totals of y.
   */
  BigInteger residualsWith(Moments other, Totals.OfPair products) {
    return products
        .xx()
        .multiply(y)
        .multiply(other.y)
        .subtract(products.xy().multiply(y).multiply(other.x))
        .subtract(products.yx().multiply(x).multiply(other.y))
        .add(products.yy().multiply(x).multiply(other.x));
  }

  /**
   * Returns the sum of the squares of (x - value * y), times y squared. The terms are whole
   * numbers, so no precision is lost.
   */
  BigInteger residuals() {
    return xx.multiply(y.pow(2))
        .subtract(xy.multiply(x).multiply(y).shiftLeft(1))
        .add(yy.multiply(x.pow(2)));
  }
}
