package dev.azar.purgatory;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.azar.chess.Color;
import dev.azar.chess.Move;
import dev.azar.chess.Piece;
import dev.azar.chess.Position;
import dev.azar.chess.Role;
import dev.azar.chess.SearchBot;
import dev.azar.chess.Square;
import dev.azar.chess.SquareSet;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Chess under fog: imagines a few boards that fit what White sees, and plays what does best over
 * them.
 */
record FogBot(Position start, Scene.Fogged scene) {
  private static final int BOARDS = 6;
  private static final SearchBot JUDGE = new SearchBot(12);

  /** A mate on one imagined board must not outweigh a queen lost on all the others. */
  private static final int MOST_PER_BOARD = 1_500;

  /** Each square that comes into sight leaves Black's king fewer places to be. */
  private static final int PER_SQUARE_SEEN = 4;

  Move choose(List<Move> legal, Rng rng) {
    Draws draws = rng.draws();
    ImmutableList<Move> moves = draws.shuffled(legal);
    int[] totals = new int[moves.size()];
    for (int board = 0; board < BOARDS; board++) {
      imagine(draws).ifPresent(position -> weigh(position, moves, totals));
    }
    return moves.get(Ints.indexOf(totals, Ints.max(totals)));
  }

  private static void weigh(Position position, List<Move> moves, int[] totals) {
    int[] values =
        moves.stream()
            .mapToInt(move -> position.isLegal(move) ? value(position, move) : Integer.MIN_VALUE)
            .toArray();
    int[] known =
        Arrays.stream(values).filter(value -> value > Integer.MIN_VALUE).sorted().toArray();
    // A move that this board forbids, like castling, counts as a middling one.
    int middling = known.length == 0 ? 0 : known[known.length / 2];
    for (int i = 0; i < totals.length; i++) {
      totals[i] +=
          values[i] == Integer.MIN_VALUE
              ? 0
              : Ints.constrainToRange(values[i] - middling, -MOST_PER_BOARD, MOST_PER_BOARD);
    }
  }

  private static int value(Position position, Move move) {
    return JUDGE.appraise(position, move)
        + PER_SQUARE_SEEN * position.play(move).attackedBy(Color.WHITE).size();
  }

  /** Each black piece that is unaccounted for is mostly still at home, if that is out of sight. */
  private Optional<Position> imagine(Draws draws) {
    List<Role> accounted = new ArrayList<>(scene.taken());
    scene.pieces().values().stream()
        .filter(piece -> piece.color() == Color.BLACK)
        .forEach(piece -> accounted.add(piece.role()));
    Map<Square, Piece> pieces = new TreeMap<>(scene.pieces());
    SquareSet free = SquareSet.ALL.without(scene.seen());
    for (Square home : draws.shuffled(Lists.newArrayList(start.squaresOf(Color.BLACK)))) {
      Piece piece = start.pieceAt(home).orElseThrow();
      SquareSet fit =
          piece.role() == Role.PAWN
              ? free.without(SquareSet.rank(0)).without(SquareSet.rank(7))
              : free;
      if (!accounted.remove(piece.role()) && !fit.isEmpty()) {
        Square square =
            fit.contains(home) && draws.percent(60) ? home : fit.get(draws.below(fit.size()));
        pieces.put(square, piece);
        free = free.without(square);
      }
    }
    return Position.of(pieces, Color.WHITE);
  }
}
