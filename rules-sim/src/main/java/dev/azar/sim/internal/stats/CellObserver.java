package dev.azar.sim.internal.stats;

/**
 * Takes what a trial gave each cell: a numerator x and a denominator y. Trials come in rising
 * order.
 */
public interface CellObserver {
  /** Takes one observation. If it is capped, x is only a lower bound. */
  void observe(int cell, long trial, long x, long y, boolean capped);
}
