package dev.azar.chess;

import java.util.Map;
import java.util.Optional;

/** Pieces on a board that need not be a position yet, and the checks that make them one. */
record Placement(long white, long black, long pawns, long knights, long diagonal, long straight) {
  private static final long BACK_RANKS = 0xFF000000000000FFL;
  private static final long CORNERS = 0x8100000000000081L;

  static Placement of(Map<Square, Piece> pieces) {
    Placement placement = new Placement(0, 0, 0, 0, 0, 0);
    for (Map.Entry<Square, Piece> piece : pieces.entrySet()) {
      placement = placement.with(piece.getKey(), Optional.of(piece.getValue()));
    }
    return placement;
  }

  static Placement of(Position position) {
    return new Placement(
        position.squaresOf(Color.WHITE).bits(),
        position.squaresOf(Color.BLACK).bits(),
        position.pawns,
        position.knights,
        position.diagonal,
        position.straight);
  }

  Placement with(Square square, Optional<Piece> piece) {
    long bit = square.bit();
    Color color = piece.map(Piece::color).orElse(null);
    Role role = piece.map(Piece::role).orElse(null);
    return new Placement(
        set(white, bit, color == Color.WHITE),
        set(black, bit, color == Color.BLACK),
        set(pawns, bit, role == Role.PAWN),
        set(knights, bit, role == Role.KNIGHT),
        set(diagonal, bit, role == Role.BISHOP || role == Role.QUEEN),
        set(straight, bit, role == Role.ROOK || role == Role.QUEEN));
  }

  /**
   * The position, with only those of the rights that the pieces bear out; empty if it has a fault.
   */
  Optional<Position> tryPosition(Color toMove, long rights, int halfmoveClock, int moveNumber) {
    return fault(toMove).isPresent()
        ? Optional.empty()
        : Optional.of(
            unchecked(toMove, rights & possibleRights(toMove), halfmoveClock, moveNumber)
                .withoutIdleEnPassant());
  }

  Optional<String> fault(Color toMove) {
    for (Color color : Color.values()) {
      int count = Long.bitCount(kings() & side(color));
      if (count != 1) {
        return Optional.of(color + " has " + count + " kings, and needs one.");
      }
    }
    if ((pawns & BACK_RANKS) != 0) {
      return Optional.of(
          "a pawn cannot stand on " + new SquareSet(pawns & BACK_RANKS).get(0) + ".");
    }
    return unchecked(toMove.opposite(), 0, 0, 1).checkers().isEmpty()
        ? Optional.empty()
        : Optional.of(toMove.opposite() + " is in check, but it is " + toMove + "'s turn.");
  }

  private long possibleRights(Color toMove) {
    long rooks = straight & ~diagonal & CORNERS;
    long castling =
        ((kings() & white & Square.E1.bit()) != 0 ? rooks & white & SquareSet.rank(0).bits() : 0)
            | ((kings() & black & Square.E8.bit()) != 0
                ? rooks & black & SquareSet.rank(7).bits()
                : 0);
    long passed =
        toMove == Color.WHITE
            ? (pawns & black) << 8 & SquareSet.rank(5).bits()
            : (pawns & white) >>> 8 & SquareSet.rank(2).bits();
    return castling | (passed & ~(white | black));
  }

  private Position unchecked(Color toMove, long rights, int halfmoveClock, int moveNumber) {
    return new Position(
        side(toMove),
        side(toMove.opposite()),
        pawns,
        knights,
        diagonal,
        straight,
        rights,
        toMove == Color.WHITE,
        halfmoveClock,
        moveNumber);
  }

  private long kings() {
    return (white | black) & ~(pawns | knights | diagonal | straight);
  }

  private long side(Color color) {
    return color == Color.WHITE ? white : black;
  }

  private static long set(long squares, long bit, boolean member) {
    return member ? squares | bit : squares & ~bit;
  }
}
