package dev.azar.fishing;

import dev.azar.kernel.Draws;

/** The standard normal law, in strict arithmetic, so that it is the same on every JVM. */
final class NormalLaw {
  /** Beyond so many standard deviations, a double cannot tell the chance from 1. */
  private static final double CERTAIN = 8.5;

  private NormalLaw() {}

  /** Marsaglia's polar method. */
  static double draw(Draws draws) {
    while (true) {
      double x = draws.nextLong() * 0x1p-63;
      double y = draws.nextLong() * 0x1p-63;
      double square = x * x + y * y;
      if (square > 0 && square < 1) {
        return x * Math.sqrt(-2 * StrictMath.log(square) / square);
      }
    }
  }

  /** The chance of lying within z of the mean: twice the density, times z + z³/3 + z⁵/15 + ... */
  static double within(double z) {
    if (z > CERTAIN) {
      return 1;
    }
    double sum = 0;
    double term = z;
    for (int odd = 3; sum + term > sum; odd += 2) {
      sum += term;
      term *= z * z / odd;
    }
    return Math.min(1, sum * StrictMath.exp(-z * z / 2) * Math.sqrt(2 / Math.PI));
  }
}
