package dev.azar.sim;

/**
 * Takes what a trial gave each cell: a numerator x and a denominator y. Trials come in rising
 * order.
 */
interface Observer {
  void observe(int cell, long trial, long x, long y);
}
