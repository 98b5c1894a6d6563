package dev.azar.sim.internal.run;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import dev.azar.data.Options;
import dev.azar.kernel.Names;
import java.util.Map;

/**
 * The options that the lab adds to a scenario with bots: {@code --bot}, {@code --bots} and {@code
 * --mistakes}. They are in a job's options, but in no options record, since a game's own scenario
 * has the game's record and our released records are frozen.
 *
 * @param own the options that the scenario declares, which win over these
 * @param added those that the lab adds to them
 */
public record BotOptions(ImmutableList<Options.Spec> own, ImmutableList<Options.Spec> added) {
  public static final String BOT = "bot";
  public static final String BOTS = "bots";
  public static final String MISTAKES = "mistakes";

  private static final String BOT_LABEL = "NAME[:N]";
  private static final String ASIDE = "azar-";
  private static final ImmutableList<Options.Spec> ALL =
      ImmutableList.of(
          new Options.Spec(BOT, BOT_LABEL, "One bot for every seat; N is its budget.", false),
          new Options.Spec(BOTS, "A,B", "A bot for each seat.", false),
          new Options.Spec(
              MISTAKES, "PERCENT", "How often a bot picks at random instead. Default: 0.", false));

  /**
   * Returns the options of a scenario with this record.
   *
   * @param selfPlay whether it is a game's own scenario, whose record is the game's
   */
  public static BotOptions of(Class<?> type, boolean selfPlay) {
    ImmutableList<Options.Spec> own = Options.describe(type);
    if (!selfPlay && !declares(own, BOT) && own.stream().noneMatch(BotOptions::namesABot)) {
      return new BotOptions(own, ImmutableList.of());
    }
    return new BotOptions(
        own,
        ALL.stream()
            .filter(spec -> selfPlay || !(spec.name().equals(BOT) && declares(own, BOT)))
            .map(
                spec ->
                    declares(own, spec.name())
                        ? new Options.Spec(ASIDE + spec.name(), spec.label(), spec.help(), false)
                        : spec)
            .collect(toImmutableList()));
  }

  public ImmutableList<Options.Spec> all() {
    return Streams.concat(own.stream(), added.stream()).collect(toImmutableList());
  }

  /** Returns what one of the three is called among these, where a scenario may have its name. */
  public static String nameAmong(ImmutableList<Options.Spec> all, String option) {
    return declares(all, ASIDE + option) ? ASIDE + option : option;
  }

  /** Returns the given options that are for the scenario's record. */
  public Map<String, String> forScenario(Map<String, String> given) {
    return Maps.filterKeys(given, name -> !declares(added, name));
  }

  /** Returns the given options that are the lab's, under their usual names. */
  public ImmutableMap<String, String> forLab(Map<String, String> given) {
    ImmutableMap.Builder<String, String> found = ImmutableMap.builder();
    given.forEach(
        (name, value) -> {
          if (declares(added, name)) {
            found.put(name.replace(ASIDE, ""), value);
          }
        });
    return found.buildOrThrow();
  }

  private static boolean namesABot(Options.Spec spec) {
    return spec.label().equals(BOT_LABEL);
  }

  private static boolean declares(ImmutableList<Options.Spec> specs, String name) {
    return specs.stream().anyMatch(spec -> Names.folded(spec.name()).equals(Names.folded(name)));
  }
}
