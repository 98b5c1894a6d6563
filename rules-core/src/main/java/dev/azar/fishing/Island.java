package dev.azar.fishing;

import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;

/**
 * A place to fish.
 *
 * @param treasure the id of the item that a treasure is here
 * @param payPercent how it scales what its fish pay
 */
public record Island(String id, String name, String treasure, @Default("100") int payPercent) {
  /** Checks the pay. */
  public Island {
    new Faults().range("payPercent", payPercent, 1, 1000).throwIfAny();
  }

  /** An island whose fish pay the pack's values. */
  public Island(String id, String name, String treasure) {
    this(id, name, treasure, 100);
  }
}
