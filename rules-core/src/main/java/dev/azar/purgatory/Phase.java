package dev.azar.purgatory;

import com.google.common.collect.ImmutableList;
import dev.azar.chess.ChessState;
import dev.azar.chess.Position;
import dev.azar.chess.Role;
import dev.azar.chess.Square;
import java.util.Optional;

/** What the campaign is in the middle of. */
public sealed interface Phase {
  /**
   * A game of chess.
   *
   * @param taken the black pieces that White has captured
   * @param offered where the piece that just died would return, while the dice are on offer
   */
  record Playing(
      ChessState chess,
      Army army,
      ImmutableList<Role> taken,
      int rollsLeft,
      Optional<Square> offered)
      implements Phase {
    Position position() {
      return chess.position();
    }
  }

  /** The duel against Death, with the identities that the game left dead. */
  record Duelling(Arena arena, ImmutableList<Identity> dead) implements Phase {}

  /** The duel is lost, and the dice are on offer for the dearest of the dead. */
  record Rescuing(ArenaView end, ImmutableList<Identity> dead) implements Phase {}

  /** Death is beaten in the last chapter. */
  record Won(ArenaView end) implements Phase {}
}
