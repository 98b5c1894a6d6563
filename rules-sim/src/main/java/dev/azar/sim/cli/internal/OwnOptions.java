package dev.azar.sim.cli.internal;

import com.google.common.collect.ImmutableMap;
import dev.azar.data.BadInputException;
import dev.azar.data.Options;
import dev.azar.kernel.Names;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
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

    /** Returns whether completion should offer this name, which {@link #optionsOf} knows. */
    default boolean suggests(String name) {
      return true;
    }

    /** Lists the options to add for it, which are those of its record unless a command has more. */
    default List<Options.Spec> specsOf(String name) {
      return Options.describe(optionsOf(name));
    }
  }

  private static final String OF_ALL = "--help --plugin --pack --set ";
  private static final String OF_A_RUN =
      OF_ALL
          + "--trials --until --seed --threads --format --report --checkpoint --master --keep --trial ";

  /**
   * The options that each command had in release 0.1.0. Nothing is ever added here: any other
   * option gives way to a game's or a scenario's own.
   */
  private static final ImmutableMap<String, String> FIRST_RELEASE =
      ImmutableMap.of(
          "sim", OF_A_RUN,
          "compare", OF_A_RUN + "--change ",
          "sweep", OF_A_RUN + "--vary --metric ",
          "tune", OF_A_RUN + "--vary --target ",
          "exact", OF_ALL + "--format ",
          "play", OF_ALL + "--bot --save --seat --seed ",
          "check", OF_ALL + "--keep --trials --replay --seed --steps ");

  private final Map<String, OptionSpec> added = new LinkedHashMap<>();

  /** Returns whether a game's or a scenario's option of this name wins over the command's. */
  public static boolean yields(CommandSpec command, String option) {
    return !FIRST_RELEASE.getOrDefault(command.name(), OF_ALL).contains(option + " ");
  }

  public void addTo(CommandSpec command, Accepting taker, String subject) {
    for (Options.Spec option : taker.specsOf(subject)) {
      String name = "--" + option.name();
      OptionSpec ours = command.findOption(name);
      if (ours != null && yields(command, name)) {
        command.remove(ours);
        command.addOption(ours.toBuilder().names("--azar-" + option.name()).build());
      }
      if (command.findOption(name) != null) {
        throw new BadInputException(
            taker.optionsOf(subject).getName()
                + " declares "
                + name
                + ", which is an option of the command itself. Rename it.");
      }
      OptionSpec spec =
          OptionSpec.builder(name)
              .type(isList(taker.optionsOf(subject), option) ? String[].class : String.class)
              .arity(option.flag() ? "0..1" : "1")
              .fallbackValue(option.flag() ? "true" : "")
              .paramLabel(option.flag() ? "on|off" : option.label())
              .description(option.help().replace("%", "%%"))
              .build();
      command.addOption(spec);
      added.put(option.name(), spec);
    }
  }

  /** An option that holds a list may be given several times. */
  private static boolean isList(Class<?> options, Options.Spec option) {
    return Arrays.stream(options.getRecordComponents())
        .anyMatch(
            part ->
                Collection.class.isAssignableFrom(part.getType())
                    && Names.hyphenated(part.getName()).equals(option.name()));
  }

  private static String text(Object value) {
    return value instanceof String[] several ? String.join("|", several) : (String) value;
  }

  public ImmutableMap<String, String> given() {
    ImmutableMap.Builder<String, String> given = ImmutableMap.builder();
    added.forEach(
        (name, spec) ->
            spec.originalStringValues().forEach(value -> given.put(name, text(spec.getValue()))));
    return given.buildKeepingLast();
  }
}
