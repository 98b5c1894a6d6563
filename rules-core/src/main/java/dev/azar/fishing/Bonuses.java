package dev.azar.fishing;

import dev.azar.kernel.Faults;

/**
 * What adds to a rod's luck.
 *
 * @param friend for each friend nearby, up to {@code mostFriends} of them
 */
public record Bonuses(int boat, int friend, int mostFriends) {
  /** Checks the bonuses. */
  public Bonuses {
    new Faults()
        .range("boat", boat, 0, 1_000_000)
        .range("friend", friend, 0, 1_000_000)
        .range("mostFriends", mostFriends, 0, 1000)
        .throwIfAny();
  }
}
