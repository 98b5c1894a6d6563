package dev.azar.purgatory;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import dev.azar.chess.Color;
import dev.azar.chess.Move;
import dev.azar.chess.Position;
import dev.azar.chess.Role;
import dev.azar.chess.Square;
import dev.azar.chess.SquareSet;

/**
 * What White sees: its own squares, those it attacks or can move to, and any piece that checks it.
 */
final class Fog {
  private Fog() {}

  static Scene.Fogged scene(Phase.Playing playing) {
    Position position = playing.position();
    SquareSet seen = sight(position);
    return new Scene.Fogged(
        seen,
        ImmutableSortedMap.copyOf(Maps.filterKeys(position.pieces(), seen::contains)),
        position.toMove(),
        playing.taken());
  }

  /** White knows a move of Black's only if it saw the piece leave and sees it arrive. */
  static boolean hides(Position before, Move move, Position after) {
    return !sight(before).contains(move.from()) || !sight(after).contains(move.to());
  }

  static SquareSet sight(Position position) {
    SquareSet seen = position.squaresOf(Color.WHITE).with(position.attackedBy(Color.WHITE));
    if (position.toMove() == Color.WHITE) {
      for (Move move : position.legalMoves()) {
        seen = seen.with(move.to());
      }
      return seen.with(position.checkers());
    }
    return seen.with(pawnPushes(position));
  }

  /** On Black's turn White has no legal moves, so it sees where its pawns are free to step. */
  private static SquareSet pawnPushes(Position position) {
    SquareSet pushes = SquareSet.EMPTY;
    for (Square from : position.squaresOf(Color.WHITE)) {
      if (position.pieceAt(from).orElseThrow().role() == Role.PAWN) {
        pushes =
            pushes.with(
                Champion.pawnSteps(
                    from, position.squaresOf(Color.WHITE).with(position.squaresOf(Color.BLACK))));
      }
    }
    return pushes;
  }
}
