package dev.azar.sim.search;

import java.util.Locale;
import java.util.function.IntToDoubleFunction;

/**
 * The mean of some matches, with its 99.9% bounds. With {@code -Dazar.strength=full} a sample has
 * its full size, and is printed.
 */
record Sample(double mean, double margin) {
  static final boolean FULL = "full".equals(System.getProperty("azar.strength"));

  private static final double Z = 3.29;

  static Sample of(String what, int quick, int full, IntToDoubleFunction match) {
    int count = FULL ? full : quick;
    double sum = 0;
    double squares = 0;
    for (int number = 0; number < count; number++) {
      double result = match.applyAsDouble(number);
      sum += result;
      squares += result * result;
    }
    double mean = sum / count;
    double margin = Z * Math.sqrt(Math.max(0, squares / count - mean * mean) / (count - 1));
    if (FULL) {
      System.out.printf(Locale.ROOT, "%s: %.3f +- %.3f in %d matches%n", what, mean, margin, count);
    }
    return new Sample(mean, margin);
  }

  double least() {
    return mean - margin;
  }
}
