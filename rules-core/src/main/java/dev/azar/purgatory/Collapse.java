package dev.azar.purgatory;

import com.google.common.collect.ImmutableList;
import dev.azar.chess.SquareSet;

/** How the floor gives way. */
record Collapse(ImmutableList<CollapseStage> stages) {
  int squaresOn(int turn) {
    for (int i = stages.size() - 1; i >= 0; i--) {
      if (stages.get(i).fromTurn() <= turn) {
        return stages.get(i).squares();
      }
    }
    return 0;
  }

  /** The squares that can collapse next: the whole ones, but for Death's. */
  static SquareSet candidates(ArenaView board) {
    return SquareSet.ALL.without(board.voids()).without(board.death());
  }
}
