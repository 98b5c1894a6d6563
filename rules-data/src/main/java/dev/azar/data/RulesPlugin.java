package dev.azar.data;

import com.google.common.collect.ImmutableList;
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
  /** Returns the name, which must be that of the {@link dev.azar.kernel.RulesId}. */
  @Override
  String name();

  /** Describes the rules in one line, for {@code azar list}. */
  String summary();

  /**
   * Names the files {@code azar/texts/GROUP.csv} that hold its sentences, for {@code pack texts}.
   */
  default ImmutableList<String> sentenceGroups() {
    return ImmutableList.of(name());
  }

  /** Returns the type of pack, or {@link dev.azar.data.pack.NoPack#TYPE}. */
  PackType<P> packType();

  /** Returns the options of {@code check} and {@code play}. All must have defaults. */
  Class<O> options();

  /** Builds the setup that the options ask for, drawing from the generator what they omit. */
  U setup(P pack, O options, Rng rng);
}
