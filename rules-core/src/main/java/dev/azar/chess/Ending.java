package dev.azar.chess;

import java.util.List;
import java.util.Optional;

/** Why a game of chess is over. The three draws that a player would claim are automatic here. */
public enum Ending {
  CHECKMATE,
  STALEMATE,
  INSUFFICIENT_MATERIAL,
  FIFTY_MOVES,
  REPETITION;

  private static final long DARK_SQUARES = 0xAA55AA55AA55AA55L;

  /** A mate on the hundredth ply is still a mate, so it is looked for first. */
  static Optional<Ending> of(Position position, List<Position> earlier) {
    if (position.legalMoveCount() == 0) {
      return Optional.of(position.checkers().isEmpty() ? STALEMATE : CHECKMATE);
    }
    if (nobodyCanMate(position)) {
      return Optional.of(INSUFFICIENT_MATERIAL);
    }
    if (position.halfmoveClock() >= 100) {
      return Optional.of(FIFTY_MOVES);
    }
    return isThirdTime(position, earlier) ? Optional.of(REPETITION) : Optional.empty();
  }

  /** Beside the kings there is one knight, or nothing but bishops on one colour. */
  private static boolean nobodyCanMate(Position position) {
    long bishops = position.diagonal;
    if ((position.pawns | position.straight) != 0) {
      return false;
    }
    return position.knights == 0
        ? (bishops & DARK_SQUARES) == 0 || (bishops & ~DARK_SQUARES) == 0
        : bishops == 0 && Long.bitCount(position.knights) == 1;
  }

  private static boolean isThirdTime(Position position, List<Position> earlier) {
    int times = 1;
    if (earlier.size() >= 8) {
      for (Position other : earlier) {
        times += position.repeats(other) ? 1 : 0;
      }
    }
    return times >= 3;
  }
}
