package dev.azar.purgatory;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.azar.chess.Color;
import dev.azar.chess.Piece;
import dev.azar.chess.Position;
import dev.azar.chess.Role;
import dev.azar.chess.Square;
import dev.azar.chess.SquareSet;
import dev.azar.kernel.Draws;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Draws a whole board on which White would see exactly this scene.
 *
 * <p>The fog itself tells something: a pawn that does not see the square ahead is blocked or
 * pinned, and no hidden piece gives check. So the hidden pieces are first scattered, and then moved
 * one at a time until White's sight is the scene's.
 */
final class ImaginedFog {
  private static final int STILL_AT_HOME_PERCENT = 60;
  private static final int MOST_MOVES = 20_000;

  /** Only a long search supposes that a hidden pawn has been promoted. */
  private static final int MOVES_BEFORE_PROMOTIONS = 500;

  /** A worse board is sometimes kept, since the way to a fit may lead through one. */
  private static final int SETBACK_PERCENT = 2;

  private static final int NO_POSITION = 64;
  private static final SquareSet BACK_RANKS = SquareSet.rank(0).with(SquareSet.rank(7));

  private final Scene.Fogged scene;
  private final Predicate<Position> fits;
  private final Draws draws;
  private final SquareSet unseen;

  /**
   * A board that is being tried.
   *
   * @param hidden the squares of the pieces that White does not see
   * @param exposed squares that White would see on this board, but does not
   * @param faults how far it is from fitting; 0 if it fits
   */
  private record Guess(
      Map<Square, Piece> pieces, SquareSet hidden, SquareSet exposed, int faults) {}

  /** A board must also pass the test, which says what else the view implies. */
  ImaginedFog(Scene.Fogged scene, Predicate<Position> fits, Draws draws) {
    this.scene = scene;
    this.fits = fits;
    this.draws = draws;
    this.unseen = SquareSet.ALL.without(scene.seen());
  }

  /** A board with what is left of the army that Black had at the start; empty if none is found. */
  Optional<Position> board(Position start) {
    Guess guess = scattered(start);
    for (int moves = 0;
        guess.faults() > 0 && !guess.hidden().isEmpty() && moves < MOST_MOVES;
        moves++) {
      Guess next = withAPieceMoved(guess, moves >= MOVES_BEFORE_PROMOTIONS);
      if (next.faults() <= guess.faults() || draws.percent(SETBACK_PERCENT)) {
        guess = next;
      }
    }
    return guess.faults() > 0
        ? Optional.empty()
        : Position.of(guess.pieces(), scene.toMove()).map(Fog::withWhiteFreeToCastle);
  }

  private Guess scattered(Position start) {
    Map<Square, Piece> pieces = new TreeMap<>(scene.pieces());
    SquareSet hidden = SquareSet.EMPTY;
    for (Square home : homesOfHiddenPieces(start)) {
      Piece piece = start.pieceAt(home).orElseThrow();
      SquareSet free = freeFor(piece, hidden);
      if (!free.isEmpty()) {
        Square square =
            free.contains(home) && draws.percent(STILL_AT_HOME_PERCENT) ? home : anyOf(free);
        pieces.put(square, piece);
        hidden = hidden.with(square);
      }
    }
    return judged(pieces, hidden);
  }

  /** A piece that is seen or taken, and that the army never had, was a pawn. */
  private List<Square> homesOfHiddenPieces(Position start) {
    List<Role> accounted = new ArrayList<>(scene.taken());
    scene.pieces().values().stream()
        .filter(piece -> piece.color() == Color.BLACK)
        .forEach(piece -> accounted.add(piece.role()));
    List<Square> homes = new ArrayList<>();
    for (Square home : draws.shuffled(Lists.newArrayList(start.squaresOf(Color.BLACK)))) {
      if (!accounted.remove(start.pieceAt(home).orElseThrow().role())) {
        homes.add(home);
      }
    }
    homes.stream()
        .filter(home -> start.pieceAt(home).orElseThrow().role() == Role.PAWN)
        .limit(accounted.size())
        .toList()
        .forEach(homes::remove);
    return homes;
  }

  /** Half of the moves go to a square that ought to be unseen, where a piece may block a pawn. */
  private Guess withAPieceMoved(Guess guess, boolean mayPromote) {
    Square from = anyOf(guess.hidden());
    Map<Square, Piece> pieces = new TreeMap<>(guess.pieces());
    Piece piece = requireNonNull(pieces.remove(from));
    SquareSet others = guess.hidden().without(from);
    SquareSet free = mayPromote ? unseen.without(others) : freeFor(piece, others);
    SquareSet wanted = free.within(guess.exposed());
    Square to = anyOf(!wanted.isEmpty() && draws.percent(50) ? wanted : free);
    boolean promoted = piece.role() == Role.PAWN && BACK_RANKS.contains(to);
    pieces.put(to, promoted ? new Piece(Color.BLACK, draws.pick(Role.PROMOTIONS)) : piece);
    return judged(pieces, others.with(to));
  }

  private Guess judged(Map<Square, Piece> pieces, SquareSet hidden) {
    Optional<Position> position = Position.of(pieces, scene.toMove());
    if (position.isEmpty()) {
      return new Guess(pieces, hidden, SquareSet.EMPTY, NO_POSITION);
    }
    SquareSet sight = Fog.sight(position.get());
    SquareSet exposed = sight.without(scene.seen());
    int wrong = exposed.size() + scene.seen().without(sight).size();
    return new Guess(
        pieces, hidden, exposed, wrong == 0 && fits.test(position.get()) ? 0 : Math.max(1, wrong));
  }

  private SquareSet freeFor(Piece piece, SquareSet taken) {
    SquareSet free = unseen.without(taken);
    return piece.role() == Role.PAWN ? free.without(BACK_RANKS) : free;
  }

  private Square anyOf(SquareSet squares) {
    return squares.get(draws.below(squares.size()));
  }
}
