package dev.azar.purgatory;

import static com.google.common.base.Preconditions.checkArgument;

import dev.azar.chess.Attacks;
import dev.azar.chess.Color;
import dev.azar.chess.Role;
import dev.azar.chess.Square;
import dev.azar.chess.SquareSet;

/**
 * All that can be seen of the duel against Death.
 *
 * @param turn the turn about to be played, from 1; once the duel is over, the turn it ended on
 * @param banner what Death said last
 */
public record ArenaView(
    Champion player, Square death, SquareSet voids, int turn, Fate fate, String banner) {
  /** Checks that the floor can hold what stands on it. */
  public ArenaView {
    checkArgument(turn >= 1, "turn must be 1 or more, but was %s", turn);
    checkArgument(!voids.contains(death), "Death cannot stand on the void at %s", death);
    checkArgument(
        voids.contains(player.square()) == (fate == Fate.FELL),
        "the player is on a void if, and only if, it has fallen");
    checkArgument(
        (player.square() == death) == (fate == Fate.WON || fate == Fate.CAUGHT),
        "the player shares Death's square if, and only if, one took the other");
  }

  /** The squares that the player can move to. */
  public SquareSet reach() {
    if (player.role() != Role.PAWN) {
      return Attacks.of(Color.WHITE, player.role(), player.square(), voids.with(death))
          .without(voids);
    }
    return player
        .attacks(voids)
        .within(SquareSet.of(death))
        .with(Champion.pawnSteps(player.square(), voids.with(death)));
  }

  /** Whether the player's next move, wherever it goes, is a promotion. */
  boolean promotes() {
    return player.role() == Role.PAWN && player.square().rank() == 6;
  }

  ArenaView withPlayer(Champion moved) {
    return new ArenaView(
        moved, death, voids, turn, moved.square() == death ? Fate.WON : fate, banner);
  }

  ArenaView withVoid(Square square) {
    Fate next = square == player.square() ? Fate.FELL : fate;
    return new ArenaView(player, death, voids.with(square), turn, next, banner);
  }

  /** Death's move ends the turn, unless it ends the duel. */
  ArenaView withDeath(Square square) {
    return square == player.square()
        ? new ArenaView(player, square, voids, turn, Fate.CAUGHT, banner)
        : new ArenaView(player, square, voids, turn + 1, fate, banner);
  }

  ArenaView withBanner(String line) {
    return new ArenaView(player, death, voids, turn, fate, line);
  }
}
