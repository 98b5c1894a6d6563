package dev.azar.chess;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.List;

/**
 * Counts move paths, the usual test of a move generator. It uses only the public API and no cache.
 */
public final class Perft {
  private Perft() {}

  /** The sequences of {@code depth} legal moves. The last ply is counted but not played. */
  public static long count(Position position, int depth) {
    checkArgument(depth >= 0, "the depth must be 0 or more, but was %s", depth);
    if (depth <= 1) {
      return depth == 0 ? 1 : position.legalMoveCount();
    }
    List<Position> successors = position.successors();
    long paths = 0;
    for (int i = 0; i < successors.size(); i++) {
      paths +=
          depth == 2 ? successors.get(i).legalMoveCount() : count(successors.get(i), depth - 1);
    }
    return paths;
  }
}
