package dev.azar.season;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * One landed fish, as the boards count it.
 *
 * @param number rises with each of the player's fish, from 1, so that a repeat counts once
 */
public record Haul(long number, long grams, long coins, boolean rare) {
  /** Checks that nothing is negative. */
  public Haul {
    checkArgument(number >= 1, "fish are numbered from 1, but this is %s", number);
    checkArgument(grams >= 0 && coins >= 0, "%s g for %s coins is negative", grams, coins);
  }
}
