package dev.azar.fishing;

import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;

/**
 * A rod. Rods are numbered from 1, in the pack's order.
 *
 * @param arcPercent how it scales the arc of the dial's target
 */
public record Rod(String name, int luck, @Default("100") int arcPercent) {
  /** Checks the rod. */
  public Rod {
    new Faults()
        .range("luck", luck, 0, 1_000_000)
        .range("arcPercent", arcPercent, 1, 1000)
        .throwIfAny();
  }
}
