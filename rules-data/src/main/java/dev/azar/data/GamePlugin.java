package dev.azar.data;

import dev.azar.kernel.Game;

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
}
