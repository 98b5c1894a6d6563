package dev.azar.purgatory;

import dev.azar.chess.Move;
import dev.azar.chess.Square;

/** What happens in the duel against Death. None of it is secret. */
public sealed interface ArenaEvent {
  /** The player's piece moved. */
  record PlayerMoved(Move move) implements ArenaEvent {}

  /** The player had no move. */
  record PlayerPassed() implements ArenaEvent {}

  /** A square became a void. */
  record Collapsed(Square square) implements ArenaEvent {}

  /** Death took its steps; it may have stayed where it was. */
  record DeathMoved(Square from, Square to, boolean wary) implements ArenaEvent {}

  /** Death said a line. */
  record DeathSpoke(String line) implements ArenaEvent {}

  /** The duel ended on this turn. */
  record Ended(Fate fate, int turn) implements ArenaEvent {}
}
