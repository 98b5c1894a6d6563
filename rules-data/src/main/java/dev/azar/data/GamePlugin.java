package dev.azar.data;

import dev.azar.data.pack.PackType;
import dev.azar.kernel.Game;
import dev.azar.kernel.Rng;

/**
 * A game's registration. With it the game can be played, replayed, verified, checked and simulated.
 *
 * @param <P> the pack
 * @param <O> a record of command-line options; see {@link Options}
 * @param <U> the game's setup
 */
public interface GamePlugin<P, O, U> extends Plugin {
  /** The name, which must be that of the game's {@link dev.azar.kernel.RulesId}. */
  @Override
  String name();

  /** One line for {@code azar list}. */
  String summary();

  /** The kind of pack, or {@link NoPack#TYPE}. */
  PackType<P> packType();

  /** The options of {@code play} and {@code check}. All must have defaults. */
  Class<O> options();

  /** The game under a pack. */
  Game<U, ?, ?, ?, ?> game(P pack);

  /** The setup that the options ask for. Whatever they leave open is drawn from the generator. */
  U setup(P pack, O options, Rng rng);
}
