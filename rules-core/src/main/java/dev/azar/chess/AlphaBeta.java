package dev.azar.chess;

import java.util.Arrays;

/** One alpha-beta search, which gives up when its nodes are spent. */
final class AlphaBeta {
  static final int MATE = 100_000;

  /** On a crowded board exchanges can branch without end. */
  private static final int DEEPEST_EXCHANGE = -6;

  private long nodesLeft;

  AlphaBeta(long nodes) {
    this.nodesLeft = nodes;
  }

  boolean isSpent() {
    return nodesLeft <= 0;
  }

  /**
   * The value for the side to move. From depth 0 on it follows only captures and escapes from
   * check.
   */
  int value(Position position, int depth, int floor, int ceiling) {
    nodesLeft--;
    boolean inCheck = !position.checkers().isEmpty();
    if (position.legalMoveCount() == 0) {
      return inCheck ? -MATE - depth : 0;
    }
    boolean quiet = depth <= 0 && !inCheck;
    if (depth <= DEEPEST_EXCHANGE || isSpent()) {
      return Evaluation.of(position);
    }
    int best = quiet ? Evaluation.of(position) : -2 * MATE;
    if (best >= ceiling) {
      return best;
    }
    for (int ranked :
        ordered(position, new MoveList(position, -1L, quiet ? position.theirs : -1L))) {
      best =
          Math.max(
              best,
              -value(position.after(ranked & 0xFFFF), depth - 1, -ceiling, -Math.max(floor, best)));
      if (best >= ceiling) {
        break;
      }
    }
    return best;
  }

  /** The moves, each in the low half of a number that sorts rich captures by cheap pieces first. */
  private static int[] ordered(Position position, MoveList moves) {
    int[] ranked = new int[moves.size()];
    for (int i = 0; i < ranked.length; i++) {
      int move = moves.get(i);
      long victim = position.theirs & 1L << PackedMove.to(move);
      int gain =
          victim == 0
              ? 0
              : Evaluation.worth(position.roleAt(victim))
                  - position.roleAt(1L << PackedMove.from(move)).ordinal();
      ranked[i] = -gain << 16 | move;
    }
    Arrays.sort(ranked);
    return ranked;
  }
}
