package dev.azar.sim;

/**
 * Takes what a trial gave each cell: a numerator x and a denominator y. Trials come in rising
 * order.
 */
interface Observer {
  void observe(int cell, long trial, long x, long y);

  /** The same for a cell of the whole run and for its twin in the trial's group. */
  default void observeInBoth(int cell, int groupCell, long trial, long x, long y) {
    observe(cell, trial, x, y);
    observe(groupCell, trial, x, y);
  }
}
