package dev.azar.chess;

import static com.google.common.base.Preconditions.checkElementIndex;

import com.google.common.base.Ascii;
import dev.azar.kernel.AsText;
import java.util.Optional;

/** A square of the board. Its ordinal runs along the ranks: a1 is 0, b1 is 1 and h8 is 63. */
@AsText("A square, from \"a1\" to \"h8\".")
public enum Square {
  // spotless:off
  A1, B1, C1, D1, E1, F1, G1, H1,
  A2, B2, C2, D2, E2, F2, G2, H2,
  A3, B3, C3, D3, E3, F3, G3, H3,
  A4, B4, C4, D4, E4, F4, G4, H4,
  A5, B5, C5, D5, E5, F5, G5, H5,
  A6, B6, C6, D6, E6, F6, G6, H6,
  A7, B7, C7, D7, E7, F7, G7, H7,
  A8, B8, C8, D8, E8, F8, G8, H8;
  // spotless:on

  private static final Square[] ALL = values();

  /** The square with this ordinal. */
  public static Square of(int index) {
    return ALL[index];
  }

  /** The square on this file and rank, each from 0 to 7. */
  public static Square at(int file, int rank) {
    return ALL[checkElementIndex(rank, 8, "rank") * 8 + checkElementIndex(file, 8, "file")];
  }

  /** Reads a name such as {@code e4}, in either case; empty if it is none. */
  public static Optional<Square> tryParse(String name) {
    if (name.length() != 2) {
      return Optional.empty();
    }
    int file = Ascii.toLowerCase(name.charAt(0)) - 'a';
    int rank = name.charAt(1) - '1';
    return file >= 0 && file < 8 && rank >= 0 && rank < 8
        ? Optional.of(at(file, rank))
        : Optional.empty();
  }

  /** Reads a name such as {@code e4}, in either case. */
  public static Square parse(String name) {
    return tryParse(name)
        .orElseThrow(
            () -> new IllegalArgumentException("\"" + name + "\" is no square from a1 to h8."));
  }

  /** From 0 for the a-file to 7. */
  public int file() {
    return ordinal() & 7;
  }

  /** From 0 for White's first rank to 7. */
  public int rank() {
    return ordinal() >>> 3;
  }

  /** The square of the straight-line distance, which orders distances without a root. */
  public int squaredDistanceTo(Square other) {
    int files = file() - other.file();
    int ranks = rank() - other.rank();
    return files * files + ranks * ranks;
  }

  /** The square a king's step from this one, straight at another; itself if they are the same. */
  public Square toward(Square other) {
    return ALL[
        ordinal()
            + Integer.signum(other.file() - file())
            + 8 * Integer.signum(other.rank() - rank())];
  }

  long bit() {
    return 1L << ordinal();
  }

  @Override
  public String toString() {
    return Ascii.toLowerCase(name());
  }
}
