package dev.azar.purgatory;

import dev.azar.chess.ChessState;
import dev.azar.chess.Position;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;

/**
 * One chapter of the campaign: a game of chess, and the duel that its mate opens.
 *
 * @param blackNodes the strength of Black's bot, in nodes a move; 0 plays at random
 */
public record Chapter(
    String name,
    @Default("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1") Position start,
    int blackNodes,
    @Default("false") boolean fog) {
  /** Checks the chapter. */
  public Chapter {
    new Faults()
        .check(
            ChessState.of(start).ending().isEmpty(),
            "start",
            "the game is already over in this position. Choose another.")
        .range("blackNodes", blackNodes, 0, 10_000_000)
        .throwIfAny();
  }
}
