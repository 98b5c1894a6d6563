package dev.azar.data;

import dev.azar.kernel.World;

/**
 * A world's registration. With it the world can be checked, and its runs replayed and verified.
 *
 * @param <P> the pack
 * @param <O> a record of command-line options; see {@link Options}
 * @param <U> the world's setup
 */
public non-sealed interface WorldPlugin<P, O, U> extends RulesPlugin<P, O, U> {
  /** Creates the world with this pack. */
  World<U, ?, ?, ?> world(P pack);
}
