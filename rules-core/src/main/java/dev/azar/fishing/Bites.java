package dev.azar.fishing;

import dev.azar.kernel.Draws;
import dev.azar.kernel.Faults;
import dev.azar.kernel.OutOf;

/** What bites, in parts per million. A fish takes what is left. */
public record Bites(@OutOf(Draws.MILLION) int junk, @OutOf(Draws.MILLION) int treasure) {
  /** Checks the odds. */
  public Bites {
    new Faults()
        .range("junk", junk, 0, Draws.MILLION)
        .range("treasure", treasure, 0, Draws.MILLION)
        .check(
            (long) junk + treasure < Draws.MILLION,
            "junk",
            "junk and treasure sum to %s, so no fish could bite. Bring them under a million.",
            (long) junk + treasure)
        .throwIfAny();
  }

  /** The odds of a fish. */
  public int fish() {
    return Draws.MILLION - junk - treasure;
  }
}
