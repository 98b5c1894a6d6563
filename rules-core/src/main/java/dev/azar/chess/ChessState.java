package dev.azar.chess;

import java.util.Optional;
import org.pcollections.ConsPStack;
import org.pcollections.PStack;

/**
 * A game of chess. Nothing in it is secret, so it is its own view.
 *
 * @param earlier the positions since the last capture or pawn move, newest first
 * @param ending follows from the other two, and is kept because every call of the rules asks for it
 */
public record ChessState(Position position, PStack<Position> earlier, Optional<Ending> ending) {
  /** A game that starts here. */
  public static ChessState of(Position position) {
    return of(position, ConsPStack.empty());
  }

  /** The game after a legal move. */
  ChessState after(int packedMove) {
    Position next = position.after(packedMove);
    return of(next, next.halfmoveClock() == 0 ? ConsPStack.empty() : earlier.plus(position));
  }

  private static ChessState of(Position position, PStack<Position> earlier) {
    return new ChessState(position, earlier, Ending.of(position, earlier));
  }
}
