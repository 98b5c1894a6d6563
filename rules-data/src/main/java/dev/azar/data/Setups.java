package dev.azar.data;

import dev.azar.kernel.Rng;
import java.util.Map;

/** Turns a command line's options into the setup of a game or a world. */
final class Setups {
  private static final Rng.Label SETUP = Rng.label("data.setup");

  private Setups() {}

  static <P, O, U> U of(
      RulesPlugin<P, O, U> plugin, P pack, Map<String, String> options, Rng seed) {
    return plugin.setup(
        pack, Options.bind(plugin.options(), options, InputFile::named), seed.fork(SETUP));
  }
}
