package dev.azar.chess;

import org.jspecify.annotations.Nullable;

/**
 * The legal moves of a position. One routine counts them, lists them and tests one, so there is a
 * single copy of the rules. It never tries a move: checks and pins narrow each piece's targets.
 */
final class MoveGenerator {
  /** No board has more moves, even with queens that no game could produce. */
  static final int MOST_MOVES = 288;

  private static final long BACK_RANKS = 0xFF000000000000FFL;
  private static final long THIRD_RANK = 0xFFL << 16;
  private static final long SIXTH_RANK = 0xFFL << 40;

  private MoveGenerator() {}

  static int count(Position position) {
    return generate(position, -1L, -1L, null);
  }

  /**
   * Counts the moves from these origins to these targets, and packs them into the list if given.
   */
  static int generate(Position position, long origins, long targets, char @Nullable [] list) {
    long ours = position.ours;
    long theirs = position.theirs;
    long occupied = ours | theirs;
    int king = position.ourKing();

    long checkers =
        theirs
            & (Attacks.knight(king) & position.knights
                | Attacks.pawns(position.whiteToMove, 1L << king) & position.pawns);
    long straightPins = 0;
    long diagonalPins = 0;
    long straightLines = Attacks.straightLines(king);
    long snipers =
        theirs
            & (straightLines & position.straight | Attacks.diagonalLines(king) & position.diagonal);
    for (; snipers != 0; snipers &= snipers - 1) {
      long sniper = Long.lowestOneBit(snipers);
      long between = Attacks.between(king, Long.numberOfTrailingZeros(snipers));
      long shields = between & occupied;
      if (shields == 0) {
        checkers |= sniper;
      } else if ((shields & (shields - 1 | theirs)) == 0) {
        straightPins |= (between | sniper) & straightLines;
        diagonalPins |= (between | sniper) & ~straightLines;
      }
    }

    int count =
        (origins >>> king & 1) == 0 ? 0 : kingMoves(position, king, checkers, targets, list);
    long allowed = targets & ~ours;
    if (checkers != 0) {
      allowed &=
          (checkers & checkers - 1) != 0
              ? 0
              : checkers | Attacks.between(king, Long.numberOfTrailingZeros(checkers));
    }

    long movers = ours & origins;
    for (long rest = movers & position.knights & ~(straightPins | diagonalPins);
        rest != 0;
        rest &= rest - 1) {
      int from = Long.numberOfTrailingZeros(rest);
      count = add(list, count, from, Attacks.knight(from) & allowed);
    }
    // A slider on one pin line cannot meet another of the same kind, so their union will do.
    for (long rest = movers & position.diagonal & ~straightPins; rest != 0; rest &= rest - 1) {
      int from = Long.numberOfTrailingZeros(rest);
      count =
          add(
              list,
              count,
              from,
              Attacks.bishop(from, occupied) & allowed & keptTo(diagonalPins, from));
    }
    for (long rest = movers & position.straight & ~diagonalPins; rest != 0; rest &= rest - 1) {
      int from = Long.numberOfTrailingZeros(rest);
      count =
          add(
              list,
              count,
              from,
              Attacks.rook(from, occupied) & allowed & keptTo(straightPins, from));
    }
    count =
        pawnMoves(
            position, movers & position.pawns, allowed, straightPins, diagonalPins, list, count);
    if ((position.enPassant() & targets) != 0) {
      for (long rest = enPassantCapturers(position) & origins; rest != 0; rest &= rest - 1) {
        count = add(list, count, Long.numberOfTrailingZeros(rest), position.enPassant());
      }
    }
    return count;
  }

  /**
   * Two pawns leave their rank at once, which pins cannot describe, so this capture is tried out.
   */
  static long enPassantCapturers(Position position) {
    long target = position.enPassant();
    long victim = position.whiteToMove ? target >>> 8 : target << 8;
    long capturers = 0;
    for (long rest = Attacks.pawns(!position.whiteToMove, target) & position.ours & position.pawns;
        rest != 0;
        rest &= rest - 1) {
      long pawn = Long.lowestOneBit(rest);
      long occupied = (position.ours | position.theirs) ^ pawn ^ victim ^ target;
      capturers |=
          attackers(position, position.ourKing(), position.theirs ^ victim, occupied) == 0
              ? pawn
              : 0;
    }
    return capturers;
  }

  /** Those of the enemies that attack a square. */
  static long attackers(Position position, int square, long enemies, long occupied) {
    return enemies
        & (Attacks.pawns(position.whiteToMove, 1L << square) & position.pawns
            | Attacks.knight(square) & position.knights
            | Attacks.bishop(square, occupied) & position.diagonal
            | Attacks.rook(square, occupied) & position.straight
            | Attacks.king(square) & position.kings());
  }

  static long attacked(Position position, long side, boolean white, long occupied) {
    long attacked =
        Attacks.pawns(white, side & position.pawns)
            | Attacks.knights(side & position.knights)
            | Attacks.king(Long.numberOfTrailingZeros(side & position.kings()));
    for (long rest = side & position.diagonal; rest != 0; rest &= rest - 1) {
      attacked |= Attacks.bishop(Long.numberOfTrailingZeros(rest), occupied);
    }
    for (long rest = side & position.straight; rest != 0; rest &= rest - 1) {
      attacked |= Attacks.rook(Long.numberOfTrailingZeros(rest), occupied);
    }
    return attacked;
  }

  private static int kingMoves(
      Position position, int king, long checkers, long targets, char @Nullable [] list) {
    long steps = Attacks.king(king) & ~position.ours;
    if (steps == 0) {
      return 0;
    }
    // The king is lifted, so that it cannot hide from a slider behind itself.
    long others = (position.ours | position.theirs) ^ 1L << king;
    long danger = attacked(position, position.theirs, !position.whiteToMove, others);
    long moves = steps & ~danger;
    if (checkers == 0 && (position.rights & position.ours) != 0) {
      int corner = king & 56;
      long rooks = position.rights >>> corner;
      long blocked = others >>> corner;
      long unsafe = blocked | danger >>> corner;
      moves |= (rooks & 0x80) != 0 && (unsafe & 0x60) == 0 ? 1L << king + 2 : 0;
      moves |= (rooks & 0x01) != 0 && (unsafe & 0x0C | blocked & 0x02) == 0 ? 1L << king - 2 : 0;
    }
    return add(list, 0, king, moves & targets);
  }

  private static int pawnMoves(
      Position position,
      long pawns,
      long allowed,
      long straightPins,
      long diagonalPins,
      char @Nullable [] list,
      int before) {
    int forward = position.whiteToMove ? 8 : -8;
    long empty = ~(position.ours | position.theirs);
    long free = pawns & ~(straightPins | diagonalPins);
    long pushed =
        empty
            & (Long.rotateLeft(free, forward)
                | Long.rotateLeft(pawns & straightPins, forward) & straightPins);
    long leapt =
        empty & Long.rotateLeft(pushed & (position.whiteToMove ? THIRD_RANK : SIXTH_RANK), forward);
    long ahead = Long.rotateLeft(free, forward);
    long pinnedAhead = Long.rotateLeft(pawns & diagonalPins, forward);
    long east = (ahead << 1 | pinnedAhead << 1 & diagonalPins) & ~Attacks.A_FILE;
    long west = (ahead >>> 1 | pinnedAhead >>> 1 & diagonalPins) & ~Attacks.H_FILE;

    int count = addPawns(list, before, forward, pushed & allowed);
    count = addPawns(list, count, 2 * forward, leapt & allowed);
    count = addPawns(list, count, forward + 1, east & position.theirs & allowed);
    return addPawns(list, count, forward - 1, west & position.theirs & allowed);
  }

  /** Where a piece may go: along the pin lines if it is on one, else anywhere. */
  private static long keptTo(long pins, int from) {
    return pins | (pins >>> from & 1) - 1;
  }

  private static int add(char @Nullable [] list, int before, int from, long targets) {
    if (list != null) {
      int count = before;
      for (long rest = targets; rest != 0; rest &= rest - 1) {
        list[count++] = (char) PackedMove.of(from, Long.numberOfTrailingZeros(rest), 0);
      }
    }
    return before + Long.bitCount(targets);
  }

  private static int addPawns(char @Nullable [] list, int before, int stride, long targets) {
    if (list != null) {
      listPawns(list, before, stride, targets);
    }
    return before + Long.bitCount(targets) + 3 * Long.bitCount(targets & BACK_RANKS);
  }

  private static void listPawns(char[] list, int before, int stride, long targets) {
    int count = before;
    for (long rest = targets; rest != 0; rest &= rest - 1) {
      int to = Long.numberOfTrailingZeros(rest);
      if ((BACK_RANKS >>> to & 1) == 0) {
        list[count++] = (char) PackedMove.of(to - stride, to, 0);
      } else {
        for (Role role : Role.PROMOTIONS) {
          list[count++] = (char) PackedMove.of(to - stride, to, role.ordinal());
        }
      }
    }
  }
}
