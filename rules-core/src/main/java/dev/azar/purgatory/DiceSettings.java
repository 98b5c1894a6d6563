package dev.azar.purgatory;

import dev.azar.kernel.Faults;
import org.immutables.value.Value;

/** The dice that bring a piece back. */
@Value.Immutable
public interface DiceSettings {
  /** How many are rolled. */
  int count();

  /** The faces of each, numbered from 1. */
  int sides();

  /** The rolls in a chapter. The offer after a lost duel is not one of them. */
  int rollsPerChapter();

  /** The sum that the dice must reach, by the piece's starting kind. */
  ByRole needs();

  /** Checks the settings as they are built. */
  @Value.Check
  default void check() {
    new Faults()
        .range("count", count(), 1, 100)
        .range("sides", sides(), 1, 1000)
        .range("rollsPerChapter", rollsPerChapter(), 0, 1000)
        .throwIfAny();
  }

  /** Builds the settings; {@code from(settings)} starts from others. */
  final class Builder extends ImmutableDiceSettings.Builder {
    /** Starts with nothing set. */
    public Builder() {}
  }
}
