package dev.azar.chess;

import static com.google.common.base.Preconditions.checkElementIndex;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import dev.azar.kernel.AsText;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** A set of squares, a bit for each. It iterates from a1 to h8. */
@AsText("Squares between spaces, from a1 to h8: \"a1 e4\". It is empty for none.")
public record SquareSet(long bits) implements Iterable<Square> {
  /** No square. */
  public static final SquareSet EMPTY = new SquareSet(0);

  /** The whole board. */
  public static final SquareSet ALL = new SquareSet(-1L);

  /** One square. */
  public static SquareSet of(Square square) {
    return new SquareSet(square.bit());
  }

  /** These squares. */
  public static SquareSet of(Square... squares) {
    long bits = 0;
    for (Square square : squares) {
      bits |= square.bit();
    }
    return new SquareSet(bits);
  }

  /** The squares of a rank, from 0 to 7. */
  public static SquareSet rank(int rank) {
    return new SquareSet(0xFFL << 8 * checkElementIndex(rank, 8, "rank"));
  }

  /** Reads names with spaces between them: {@code a3 c1}. */
  public static SquareSet parse(String names) {
    return of(
        Splitter.on(' ')
            .omitEmptyStrings()
            .splitToStream(names)
            .map(Square::parse)
            .toArray(Square[]::new));
  }

  /** Whether it holds the square. */
  public boolean contains(Square square) {
    return (bits & square.bit()) != 0;
  }

  /** Whether it holds none. */
  public boolean isEmpty() {
    return bits == 0;
  }

  /** How many it holds. */
  public int size() {
    return Long.bitCount(bits);
  }

  /** The square at this place in the order of iteration. */
  public Square get(int index) {
    checkElementIndex(index, size());
    long rest = bits;
    for (int skipped = 0; skipped < index; skipped++) {
      rest &= rest - 1;
    }
    return Square.of(Long.numberOfTrailingZeros(rest));
  }

  /** These and one more. */
  public SquareSet with(Square square) {
    return new SquareSet(bits | square.bit());
  }

  /** These and the others. */
  public SquareSet with(SquareSet others) {
    return new SquareSet(bits | others.bits);
  }

  /** These but one. */
  public SquareSet without(Square square) {
    return new SquareSet(bits & ~square.bit());
  }

  /** These but the others. */
  public SquareSet without(SquareSet others) {
    return new SquareSet(bits & ~others.bits);
  }

  /** Those that are among the others too. */
  public SquareSet within(SquareSet others) {
    return new SquareSet(bits & others.bits);
  }

  /** These and every square a king's step from one of them. */
  public SquareSet withNeighbours() {
    long wide = bits | (bits & ~Attacks.H_FILE) << 1 | (bits & ~Attacks.A_FILE) >>> 1;
    return new SquareSet(wide | wide << 8 | wide >>> 8);
  }

  /**
   * The square nearest the target in a straight line, the lower among equals. There must be one.
   */
  public Square nearestTo(Square target) {
    Square nearest = get(0);
    int least = Integer.MAX_VALUE;
    for (long rest = bits; rest != 0; rest &= rest - 1) {
      Square square = Square.of(Long.numberOfTrailingZeros(rest));
      int distance = square.squaredDistanceTo(target);
      if (distance < least) {
        least = distance;
        nearest = square;
      }
    }
    return nearest;
  }

  @Override
  public Iterator<Square> iterator() {
    return new Iterator<>() {
      private long rest = bits;

      @Override
      public boolean hasNext() {
        return rest != 0;
      }

      @Override
      public Square next() {
        if (rest == 0) {
          throw new NoSuchElementException();
        }
        Square square = Square.of(Long.numberOfTrailingZeros(rest));
        rest &= rest - 1;
        return square;
      }
    };
  }

  @Override
  public String toString() {
    return Joiner.on(' ').join(this);
  }
}
