package dev.azar.chess;

/** How good a position is for the side to move, in hundredths of a pawn. */
final class Evaluation {
  private static final long CENTRE = 0x0000001818000000L;
  private static final long WIDE_CENTRE = 0x00003C3C3C3C0000L;

  /** A side with no more than this beside its king is to be hunted down. */
  private static final int NEARLY_BARE = 500;

  private Evaluation() {}

  static int of(Position position) {
    int ours = material(position, position.ours);
    int theirs = material(position, position.theirs);
    return ours
        - theirs
        + activity(position, position.ours, position.whiteToMove)
        - activity(position, position.theirs, !position.whiteToMove)
        + (theirs <= NEARLY_BARE && ours > theirs ? hunt(position, position.theirs) : 0)
        - (ours <= NEARLY_BARE && theirs > ours ? hunt(position, position.ours) : 0);
  }

  static int worth(Role role) {
    return switch (role) {
      case PAWN -> 100;
      case KNIGHT, BISHOP -> 310;
      case ROOK -> 500;
      case QUEEN -> 900;
      case KING -> 0;
    };
  }

  private static int material(Position position, long side) {
    return worth(Role.PAWN) * Long.bitCount(side & position.pawns)
        + worth(Role.KNIGHT)
            * Long.bitCount(side & (position.knights | position.diagonal & ~position.straight))
        + worth(Role.ROOK) * Long.bitCount(side & position.straight & ~position.diagonal)
        + worth(Role.QUEEN) * Long.bitCount(side & position.straight & position.diagonal);
  }

  private static int activity(Position position, long side, boolean white) {
    long light =
        side & (position.pawns | position.knights | position.diagonal & ~position.straight);
    long pawns = white ? side & position.pawns : Long.reverseBytes(side & position.pawns);
    return 10 * (Long.bitCount(light & CENTRE) + Long.bitCount(light & WIDE_CENTRE))
        + 4 * Long.bitCount(pawns >>> 24)
        + 10 * Long.bitCount(pawns >>> 32)
        + 25 * Long.bitCount(pawns >>> 40)
        + 40 * Long.bitCount(pawns >>> 48);
  }

  /**
   * Mate needs the prey at the edge and the other king close by, which a shallow search cannot see.
   */
  private static int hunt(Position position, long prey) {
    Square hunted = new SquareSet(position.kings() & prey).get(0);
    Square hunter = new SquareSet(position.kings() & ~prey).get(0);
    int offCentre = Math.abs(2 * hunted.file() - 7) + Math.abs(2 * hunted.rank() - 7);
    int apart = Math.abs(hunted.file() - hunter.file()) + Math.abs(hunted.rank() - hunter.rank());
    return 6 * offCentre + 5 * (14 - apart);
  }
}
