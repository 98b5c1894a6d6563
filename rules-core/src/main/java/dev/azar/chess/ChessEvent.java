package dev.azar.chess;

import java.util.Optional;

/** What happens in a game of chess. */
public sealed interface ChessEvent {
  /** A side moved a piece of this role, and may have taken another. */
  record Moved(Color color, Role role, Move move, Optional<Role> captured) implements ChessEvent {}

  /** This side is now in check. */
  record Checked(Color color) implements ChessEvent {}

  /** The game is over. */
  record Ended(Ending ending) implements ChessEvent {}
}
