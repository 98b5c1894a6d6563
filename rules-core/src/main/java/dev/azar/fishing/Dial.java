package dev.azar.fishing;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * The dial as it stands in the fight for one fish; {@link DialRules} moves it. Each pass that has
 * scored is a hit or a miss.
 *
 * @param startMillis when the first pass begins
 * @param nowMillis the time of the last command
 */
public record Dial(Difficulty difficulty, long startMillis, long nowMillis, int hits, int misses) {
  /** Checks the state. */
  public Dial {
    checkArgument(
        startMillis >= 0 && nowMillis >= startMillis,
        "a fight starts at 0 ms or later, and then goes forwards");
    checkArgument(hits >= 0 && misses >= 0, "hits and misses cannot be negative");
  }

  /** A dial whose first pass begins at this time. */
  public static Dial start(Difficulty difficulty, long nowMillis) {
    return new Dial(difficulty, nowMillis, nowMillis, 0, 0);
  }

  /** How the fight stands. */
  public Landing landing() {
    return difficulty.tug().landing(hits, misses);
  }

  /** How many passes have scored, which is also the number of the next to score, from 0. */
  public int passes() {
    return hits + misses;
  }

  /** When the next pass to score begins. */
  long opensMillis() {
    return startMillis + (long) passes() * difficulty.passMillis();
  }

  long closesMillis() {
    return opensMillis() + difficulty.passMillis();
  }
}
