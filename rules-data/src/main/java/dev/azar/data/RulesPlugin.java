package dev.azar.data;

import dev.azar.data.pack.PackType;
import dev.azar.kernel.Rng;

/**
 * What the registrations of a game and of a world have in common. Implement {@link GamePlugin} or
 * {@link WorldPlugin}.
 *
 * @param <P> the pack
 * @param <O> a record of command-line options; see {@link Options}
 * @param <U> the setup
 */
public sealed interface RulesPlugin<P, O, U> extends Plugin permits GamePlugin, WorldPlugin {
  /** The name, which must be that of the {@link dev.azar.kernel.RulesId}. */
  @Override
  String name();

  /** One line for {@code azar list}. */
  String summary();

  /** The kind of pack, or {@link dev.azar.data.pack.NoPack#TYPE}. */
  PackType<P> packType();

  /** The options of {@code check}, and of {@code play} for a game. All must have defaults. */
  Class<O> options();

  /** The setup that the options ask for. Whatever they leave open is drawn from the generator. */
  U setup(P pack, O options, Rng rng);
}
