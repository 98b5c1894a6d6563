package dev.azar.purgatory;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import dev.azar.chess.ChessState;
import dev.azar.chess.Color;
import dev.azar.chess.Move;
import dev.azar.chess.Piece;
import dev.azar.chess.Position;
import dev.azar.chess.Role;
import dev.azar.chess.San;
import dev.azar.chess.Square;
import dev.azar.chess.SquareSet;
import dev.azar.kernel.Draws;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What White sees: its own squares, those it attacks or can move to, and any piece that checks it.
 */
final class Fog {
  private static final int TRIES_TO_MOVE_A_HIDDEN_PIECE = 8;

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

  /**
   * Reads notation against what White sees. Black's king is tried on each unseen square, since on
   * some it would forbid a move that the true board allows. The rules then judge the move.
   */
  static Optional<Move> read(String text, Scene.Fogged scene) {
    return Streams.stream(SquareSet.ALL.without(scene.seen()))
        .flatMap(square -> withBlackKingOn(square, scene).stream())
        .flatMap(position -> San.tryRead(position, text).stream())
        .findFirst();
  }

  /** A game that White cannot tell from this one; this one itself if a few tries find none. */
  static Phase.Playing withAHiddenPieceMoved(Phase.Playing playing, Draws draws) {
    Position position = playing.position();
    SquareSet seen = sight(position);
    SquareSet hidden = position.squaresOf(Color.BLACK).without(seen);
    SquareSet free = SquareSet.ALL.without(seen).without(hidden);
    for (int tries = 0;
        tries < TRIES_TO_MOVE_A_HIDDEN_PIECE && !hidden.isEmpty() && !free.isEmpty();
        tries++) {
      Square from = hidden.get(draws.below(hidden.size()));
      Square to = free.get(draws.below(free.size()));
      Optional<ChessState> other =
          position
              .with(from, Optional.empty())
              .flatMap(lifted -> lifted.with(to, position.pieceAt(from)))
              .filter(
                  moved ->
                      sight(moved).equals(seen) && moved.checkers().equals(position.checkers()))
              .map(ChessState::of)
              .filter(chess -> chess.ending().isEmpty());
      if (other.isPresent()) {
        return new Phase.Playing(
            other.get(), playing.army(), playing.taken(), playing.rollsLeft(), Optional.empty());
      }
    }
    return playing;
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

  /** A scene keeps no rights, so White may castle wherever its king and rook stand ready. */
  static Position withWhiteFreeToCastle(Position position) {
    return Position.parse(
        position.toString().replace(" w - ", " w KQ ").replace(" b - ", " b KQ "));
  }

  private static Optional<Position> withBlackKingOn(Square square, Scene.Fogged scene) {
    Map<Square, Piece> pieces = new TreeMap<>(scene.pieces());
    pieces.put(square, new Piece(Color.BLACK, Role.KING));
    return Position.of(pieces, Color.WHITE).map(Fog::withWhiteFreeToCastle);
  }
}
