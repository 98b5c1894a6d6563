package dev.azar.fishing;

import dev.azar.kernel.Draws;
import dev.azar.kernel.Faults;

/** What bites, in parts per million. A fish takes what is left. */
public record Bites(int junk, int treasure) {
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
