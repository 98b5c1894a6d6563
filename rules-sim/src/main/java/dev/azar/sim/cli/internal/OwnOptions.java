package dev.azar.sim.cli.internal;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import dev.azar.data.BadInputException;
import dev.azar.data.Options;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Adds the options that a game or a scenario declares to a command, once the arguments have named
 * that game or scenario.
 */
public final class OwnOptions {
  /** A command whose first argument names a game or a scenario. */
  public interface Accepting {
    OwnOptions ownOptions();

    /**
     * Returns the options record of the game or scenario with this name. Throws if there is none.
     */
    Class<?> optionsOf(String name);
  }

  /** Options that release 0.1.0 lacked. They give way to a game's or a scenario's own. */
  private static final ImmutableSet<String> YIELDING = ImmutableSet.of("--list-order", "--strict");

  private final Map<String, OptionSpec> added = new LinkedHashMap<>();

  /** Returns whether a game's or a scenario's option of this name wins over the command's. */
  public static boolean yields(String option) {
    return YIELDING.contains(option);
  }

  public void addTo(CommandSpec command, Class<?> type) {
    for (Options.Spec option : Options.describe(type)) {
      String name = "--" + option.name();
      if (yields(name) && command.findOption(name) != null) {
        command.remove(command.findOption(name));
      }
      if (command.findOption(name) != null) {
        throw new BadInputException(
            type.getName()
                + " declares "
                + name
                + ", which is an option of the command itself. Rename it.");
      }
      OptionSpec spec =
          OptionSpec.builder(name)
              .type(String.class)
              .arity(option.flag() ? "0..1" : "1")
              .fallbackValue(option.flag() ? "true" : "")
              .paramLabel(option.flag() ? "on|off" : option.label())
              .description(option.help().replace("%", "%%"))
              .build();
      command.addOption(spec);
      added.put(option.name(), spec);
    }
  }

  public ImmutableMap<String, String> given() {
    ImmutableMap.Builder<String, String> given = ImmutableMap.builder();
    added.forEach(
        (name, spec) ->
            spec.originalStringValues().forEach(value -> given.put(name, spec.getValue())));
    return given.buildKeepingLast();
  }
}
