package dev.azar.fishing;

import dev.azar.kernel.Faults;

/**
 * A bait. Baits are numbered from 1, in the pack's order; their prices are derived.
 *
 * @param percent how it scales luck
 */
public record Bait(String name, int percent) {
  /** Checks the bait. */
  public Bait {
    new Faults().range("percent", percent, 1, 100_000).throwIfAny();
  }
}
