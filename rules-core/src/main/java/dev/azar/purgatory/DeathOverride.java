package dev.azar.purgatory;

import dev.azar.kernel.Faults;
import java.util.Optional;

/**
 * How Death moves against one kind of piece. What is left out is as in the {@link DeathSettings}.
 *
 * @param steps the most king steps that it takes in a turn
 * @param waryPercent the chance in a hundred, each turn, that it keeps out of the piece's reach
 */
public record DeathOverride(Optional<Integer> steps, Optional<Integer> waryPercent) {
  /** Checks the values that are given. */
  public DeathOverride {
    new Faults()
        .range("steps", steps.orElse(0), 0, 63)
        .range("waryPercent", waryPercent.orElse(0), 0, 100)
        .throwIfAny();
  }
}
