package dev.azar.sim;

/** A 95% confidence interval. */
public record Interval(double low, double high) {
  /** Whether the value lies within it. */
  public boolean contains(double value) {
    return low <= value && value <= high;
  }
}
