package dev.azar.sim;

/** A 95% confidence interval. */
public record Interval(double low, double high) {
  /** Returns whether the value lies within the interval, ends included. */
  public boolean contains(double value) {
    return low <= value && value <= high;
  }
}
