package dev.azar.data;

import com.google.common.collect.Maps;
import dev.azar.kernel.Rng;
import java.util.Map;
import java.util.function.Function;

/** Turns a command line's options into the setup of a game or a world. */
final class Setups {
  private static final Rng.Label SETUP = Rng.label("data.setup");

  private Setups() {}

  /** A file option is a path, as on the command line. */
  static <P, O, U> U of(
      RulesPlugin<P, O, U> plugin, P pack, Map<String, String> options, Rng seed) {
    return of(plugin, pack, options, InputFile::named, seed);
  }

  /** A file option is the file's text, and a message names the option in place of a file. */
  static <P, O, U> U inMemory(
      RulesPlugin<P, O, U> plugin, P pack, Map<String, String> options, Rng seed) {
    return of(
        plugin, pack, options, text -> InputFile.ofText(optionWith(text, options), text), seed);
  }

  private static <P, O, U> U of(
      RulesPlugin<P, O, U> plugin,
      P pack,
      Map<String, String> options,
      Function<String, InputFile> files,
      Rng seed) {
    return plugin.setup(pack, Options.bind(plugin.options(), options, files), seed.fork(SETUP));
  }

  private static String optionWith(String text, Map<String, String> options) {
    return Maps.filterValues(options, text::equals).keySet().stream()
        .sorted()
        .findFirst()
        .orElse("options");
  }
}
