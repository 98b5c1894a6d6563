package dev.azar.purgatory;

import dev.azar.chess.Move;

/** What the player does on a turn of the duel. Each {@code toString()} is the action's id. */
public sealed interface ArenaAction {
  /** An ordinary move of the piece. */
  record Go(Move move) implements ArenaAction {
    @Override
    public String toString() {
      return move.toString();
    }
  }

  /** No move, for a piece that has none. */
  record Pass() implements ArenaAction {
    @Override
    public String toString() {
      return "pass";
    }
  }
}
