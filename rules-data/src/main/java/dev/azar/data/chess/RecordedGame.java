package dev.azar.data.chess;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.chess.Move;
import dev.azar.chess.Position;
import java.util.Optional;

/**
 * The main line of a game from a file. A bare position is a game with no moves.
 *
 * @param number its place in the file, from 1, counting the games that were skipped
 * @param tags the PGN tags, in order
 */
public record RecordedGame(
    int number,
    ImmutableMap<String, String> tags,
    Position start,
    ImmutableList<Move> moves,
    Position end) {
  /** The position before the last move; empty if there was none. */
  public Optional<Position> beforeLastMove() {
    Position position = start;
    for (int ply = 0; ply < moves.size() - 1; ply++) {
      position = position.play(moves.get(ply));
    }
    return moves.isEmpty() ? Optional.empty() : Optional.of(position);
  }
}
