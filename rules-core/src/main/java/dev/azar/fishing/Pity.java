package dev.azar.fishing;

import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;

/**
 * The pity meters' settings.
 *
 * @param full what a meter must reach, in parts per million: two million is twice the natural wait
 */
public record Pity(@Default("true") boolean enabled, int full) {
  /** Checks the settings. */
  public Pity {
    new Faults().range("full", full, 1, 5_000_000).throwIfAny();
  }
}
