package dev.azar.story;

import dev.azar.kernel.Faults;

/** Who is playing: a name of 1 to 40 characters, and the code by which others know them. */
public record Identity(String name, String code) {
  private static final int LONGEST = 40;

  /** Checks the lengths. */
  public Identity {
    checkName(name, new Faults())
        .check(code.length() <= LONGEST, "code", "must have at most %s characters.", LONGEST)
        .throwIfAny();
  }

  static Faults checkName(String name, Faults faults) {
    return faults.check(
        !name.isBlank() && name.length() <= LONGEST,
        "name",
        "must have 1 to %s characters.",
        LONGEST);
  }
}
