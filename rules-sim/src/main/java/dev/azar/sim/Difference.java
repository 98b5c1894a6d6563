package dev.azar.sim;

import java.util.OptionalDouble;

/**
 * What a change did to one metric.
 *
 * @param change after minus before, with the interval of the paired trials
 * @param differing the trials in which the two did not record the same
 * @param saving how many times the trials two independent runs would need for as narrow an
 *     interval; empty if it has no width
 */
public record Difference(
    Estimate before,
    Estimate after,
    Estimate change,
    long differing,
    Verdict verdict,
    OptionalDouble saving) {
  /** Whether a difference is real. */
  public enum Verdict {
    /** Every trial gave the same value before and after. */
    IDENTICAL,
    /** The 95% interval holds 0, too few trials differed to trust it, or caps hide the answer. */
    UNCLEAR,
    /** The 95% interval leaves out 0, as it does by chance for one metric in twenty. */
    LIKELY,
    /** Even the 99.9% interval leaves out 0. */
    REAL
  }
}
