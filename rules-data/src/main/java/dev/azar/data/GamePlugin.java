package dev.azar.data;

import dev.azar.kernel.Game;
import dev.azar.kernel.Seat;
import java.util.Optional;

/**
 * A game's registration. With it the game can be played, replayed, verified, checked and simulated.
 *
 * @param <P> the pack
 * @param <O> a record of command-line options; see {@link Options}
 * @param <U> the game's setup
 */
public non-sealed interface GamePlugin<P, O, U> extends RulesPlugin<P, O, U> {
  /** Creates the game with this pack. */
  Game<U, ?, ?, ?, ?> game(P pack);

  /**
   * Returns the option that takes this seat's deck list, for a lobby whose players bring theirs.
   */
  default Optional<String> deckOption(Seat seat) {
    return Optional.empty();
  }
}
