package dev.azar.chess;

/**
 * The squares that a piece attacks.
 *
 * <p>Sliders use kindergarten bitboards: a multiplication gathers the six inner squares of a line
 * into an index. The tables take 8 KB, so they fill in no time and stay in the fastest cache.
 */
public final class Attacks {
  static final long A_FILE = 0x0101010101010101L;
  static final long H_FILE = A_FILE << 7;

  private static final long B_FILE = A_FILE << 1;
  private static final long C2_TO_H7 = 0x0080402010080400L;

  private static final long[] KNIGHT = new long[64];
  private static final long[] KING = new long[64];
  private static final long[] DIAGONAL = new long[64];
  private static final long[] ANTIDIAGONAL = new long[64];
  private static final long[] STRAIGHT = new long[64];
  private static final long[] BETWEEN = new long[64 * 64];

  /** By file and inner squares: the attacks along a rank, repeated on all eight ranks. */
  private static final long[] ACROSS = new long[8 * 64];

  /** By rank and inner squares: the attacks along the a-file. */
  private static final long[] UP_AND_DOWN = new long[8 * 64];

  static {
    for (int from = 0; from < 64; from++) {
      for (int to = 0; to < 64; to++) {
        relate(from, to);
      }
    }
    for (int place = 0; place < 8; place++) {
      for (long inner = 0; inner < 64; inner++) {
        long line = alongLine(place, inner << 1);
        ACROSS[place * 64 + (int) inner] = line * A_FILE;
        UP_AND_DOWN[place * 64 + fileIndex(upright(inner << 1))] = upright(line);
      }
    }
  }

  private Attacks() {}

  /** The squares that a piece attacks, up to and including the first blocker on each line. */
  public static SquareSet of(Color color, Role role, Square square, SquareSet blockers) {
    int from = square.ordinal();
    long occupied = blockers.bits();
    return new SquareSet(
        switch (role) {
          case PAWN -> pawns(color == Color.WHITE, square.bit());
          case KNIGHT -> knight(from);
          case BISHOP -> bishop(from, occupied);
          case ROOK -> rook(from, occupied);
          case QUEEN -> bishop(from, occupied) | rook(from, occupied);
          case KING -> king(from);
        });
  }

  static long pawns(boolean white, long pawns) {
    long sideways = (pawns & ~H_FILE) << 1 | (pawns & ~A_FILE) >>> 1;
    return white ? sideways << 8 : sideways >>> 8;
  }

  static long knight(int from) {
    return KNIGHT[from & 63];
  }

  static long knights(long knights) {
    long oneAside = (knights & ~H_FILE) << 1 | (knights & ~A_FILE) >>> 1;
    long twoAside =
        (knights & ~(H_FILE | H_FILE >>> 1)) << 2 | (knights & ~(A_FILE | B_FILE)) >>> 2;
    return oneAside << 16 | oneAside >>> 16 | twoAside << 8 | twoAside >>> 8;
  }

  /** A bishop's attacks on an empty board. */
  static long diagonalLines(int from) {
    return DIAGONAL[from & 63] | ANTIDIAGONAL[from & 63];
  }

  /** A rook's attacks on an empty board. */
  static long straightLines(int from) {
    return STRAIGHT[from & 63];
  }

  static long king(int from) {
    return KING[from & 63];
  }

  static long bishop(int from, long occupied) {
    return slanted(from, DIAGONAL[from & 63], occupied)
        | slanted(from, ANTIDIAGONAL[from & 63], occupied);
  }

  static long rook(int from, long occupied) {
    int file = from & 7;
    int rankStart = from & 56;
    long rank = ACROSS[file << 6 | (int) (occupied >>> rankStart + 1) & 63] & 0xFFL << rankStart;
    return rank | UP_AND_DOWN[rankStart << 3 | fileIndex(occupied >>> file & A_FILE)] << file;
  }

  /** The squares strictly between two that share a line; none if they share no line. */
  static long between(int one, int other) {
    return BETWEEN[(one << 6 | other) & 4095];
  }

  private static long slanted(int from, long line, long occupied) {
    return line & ACROSS[(from & 7) << 6 | (int) ((occupied & line) * B_FILE >>> 58)];
  }

  private static int fileIndex(long onTheAFile) {
    return (int) (onTheAFile * C2_TO_H7 >>> 58);
  }

  private static void relate(int from, int to) {
    int files = (to & 7) - (from & 7);
    int ranks = (to >> 3) - (from >> 3);
    int distance = Math.max(Math.abs(files), Math.abs(ranks));
    if (distance == 0) {
      return;
    }
    long bit = 1L << to;
    KNIGHT[from] |= Math.abs(files * ranks) == 2 ? bit : 0;
    KING[from] |= distance == 1 ? bit : 0;
    STRAIGHT[from] |= files * ranks == 0 ? bit : 0;
    DIAGONAL[from] |= files == ranks ? bit : 0;
    ANTIDIAGONAL[from] |= files == -ranks ? bit : 0;
    if (files * ranks == 0 || Math.abs(files) == Math.abs(ranks)) {
      int step = (to - from) / distance;
      for (int square = from + step; square != to; square += step) {
        BETWEEN[from << 6 | to] |= 1L << square;
      }
    }
  }

  private static long alongLine(int from, long occupied) {
    long attacked = 0;
    for (int step = -1; step <= 1; step += 2) {
      for (int to = from + step; to >= 0 && to < 8; to += step) {
        attacked |= 1L << to;
        if ((occupied >>> to & 1) != 0) {
          break;
        }
      }
    }
    return attacked;
  }

  /** Turns the first rank into the a-file. */
  private static long upright(long rank) {
    long file = 0;
    for (int place = 0; place < 8; place++) {
      file |= (rank >>> place & 1) << 8 * place;
    }
    return file;
  }
}
