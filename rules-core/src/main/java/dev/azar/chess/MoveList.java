package dev.azar.chess;

import static com.google.common.base.Preconditions.checkElementIndex;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** The legal moves of a position, kept packed until one is asked for. */
final class MoveList {
  private final Position position;
  private final char[] packed = new char[MoveGenerator.MOST_MOVES];
  private final int size;

  MoveList(Position position) {
    this(position, -1L, -1L);
  }

  MoveList(Position position, long origins, long targets) {
    this.position = position;
    this.size = MoveGenerator.generate(position, origins, targets, packed);
  }

  int size() {
    return size;
  }

  int get(int index) {
    return packed[checkElementIndex(index, size)];
  }

  List<Move> moves() {
    return new Unpacked<>() {
      @Override
      public Move get(int index) {
        return PackedMove.unpack(MoveList.this.get(index));
      }
    };
  }

  List<Position> successors() {
    return new Unpacked<>() {
      @Override
      public Position get(int index) {
        return position.after(MoveList.this.get(index));
      }
    };
  }

  private abstract class Unpacked<T> extends AbstractList<T> implements RandomAccess {
    @Override
    public int size() {
      return size;
    }
  }
}
