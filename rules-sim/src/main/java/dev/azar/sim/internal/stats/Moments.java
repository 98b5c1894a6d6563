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
   * By the delta method, which for a denominator of 1 is the usual error of a mean. Needs n above
   * 1.
   */
  public double standardError() {
    return Math.sqrt(residuals().doubleValue() * n / (n - 1)) / y.pow(2).doubleValue();
  }

  /** How many trials of equal size the denominators amount to: 1 if one dwarfs the rest. */
  double trialsWithDenominator() {
    return y.pow(2).doubleValue() / yy.doubleValue();
  }

  /** The standard error of the denominators' total, as a share of it. It is 0 for a mean. */
  double relativeErrorOfDenominator() {
    BigInteger squares = yy.multiply(BigInteger.valueOf(n)).subtract(y.pow(2));
    return Math.min(1, Math.sqrt(squares.doubleValue() / n) / y.abs().doubleValue());
  }

  /** The sum over shared trials of this residual times the other's, times both totals of y. */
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
   * The sum of (x - value * y) squared, times y squared: whole numbers, so nothing cancels away.
   */
  BigInteger residuals() {
    return xx.multiply(y.pow(2))
        .subtract(xy.multiply(x).multiply(y).shiftLeft(1))
        .add(yy.multiply(x.pow(2)));
  }
}
