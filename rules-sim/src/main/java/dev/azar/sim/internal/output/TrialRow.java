package dev.azar.sim.internal.output;

/** What a trial that has just ended recorded, by the cells of its layout. */
public interface TrialRow {
  /** Returns the row of the trial's group, or 0 if it is in none. */
  int groupRow();

  boolean has(int cell);

  long numerator(int cell);

  long denominator(int cell);

  /** Returns whether the trial stopped at a cap, so that this cell holds only a lower bound. */
  boolean isCapped(int cell);
}
