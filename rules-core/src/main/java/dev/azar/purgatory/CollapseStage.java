package dev.azar.purgatory;

import dev.azar.kernel.Faults;

/** From this turn until the next stage, so many squares collapse each turn. */
public record CollapseStage(int fromTurn, int squares) {
  /** Checks the stage. */
  public CollapseStage {
    new Faults().range("fromTurn", fromTurn, 1, 1000).range("squares", squares, 0, 63).throwIfAny();
  }
}
