package dev.azar.data;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.data.reader.internal.Binder;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Bots;
import dev.azar.kernel.Default;
import dev.azar.kernel.Game;
import dev.azar.kernel.Match;
import dev.azar.kernel.Names;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Reads command-line options that are declared as a record.
 *
 * <pre>{@code
 * record DuelOptions(
 *     @Help("Games to take the mates from.") Optional<InputFile> from,
 *     @Help("Who plays.") @Default("greedy") String bot) {}
 * }</pre>
 *
 * <p>The component {@code humansPerHour} is the option {@code --humans-per-hour}. Values are read
 * as in a pack, and the record's constructor may refuse them.
 */
public final class Options {
  private Options() {}

  /** One option, for a help page. A flag is a boolean, which may be given with no value. */
  public record Spec(String name, String label, String help, boolean flag) {}

  /** Lists the options that a record declares, in order. */
  public static ImmutableList<Spec> describe(Class<?> type) {
    return Arrays.stream(type.getRecordComponents()).map(Options::spec).collect(toImmutableList());
  }

  /**
   * Reads the options, or throws a {@link BadInputException} with every fault.
   *
   * @param given values by option name, without dashes
   * @param files opens the value of an {@link InputFile} option
   */
  public static <O> O bind(
      Class<O> type, Map<String, String> given, Function<String, InputFile> files) {
    return Binder.options(type, given, files);
  }

  /** Returns the named choice, or throws a {@link BadInputException} that lists them all. */
  public static <T> T choose(String option, String name, Map<String, T> choices) {
    T chosen = choices.get(name);
    if (chosen == null) {
      throw new BadInputException(
          ("--"
                  + option
                  + ": \""
                  + name
                  + "\" is not one of "
                  + String.join(", ", choices.keySet())
                  + ".")
              + Names.didYouMean(name, choices.keySet()));
    }
    return chosen;
  }

  /**
   * Returns the game's bot called {@code NAME} or {@code NAME:N}, as {@link Bots#named} does, or
   * throws a {@link BadInputException} that names the option.
   */
  public static <V, A> Bot<V, A> bot(String option, String name, Game<?, ?, A, ?, V> game) {
    return about(option, () -> Bots.named(game, name));
  }

  /** The same for a game that may lack {@link Game#imagine}, which a setup lets it find out. */
  public static <U, V, A> Bot<V, A> bot(
      String option, String name, Game<U, ?, A, ?, V> game, U setup) {
    return about(option, () -> Bots.named(game, setup, name));
  }

  /** Returns the name if the match can play with that bot, or throws as above. */
  public static String bot(String option, String name, Match match) {
    return about(
        option,
        () -> {
          match.checkBot(name);
          return name;
        });
  }

  private static <T> T about(String option, Supplier<T> value) {
    try {
      return value.get();
    } catch (IllegalArgumentException e) {
      throw new BadInputException("--" + option + ": " + e.getMessage());
    }
  }

  private static Spec spec(RecordComponent component) {
    Optional<Help> help = Optional.ofNullable(component.getAnnotation(Help.class));
    Optional<Default> fallback = Optional.ofNullable(component.getAnnotation(Default.class));
    return new Spec(
        Names.hyphenated(component.getName()),
        help.map(Help::label).orElse("VALUE"),
        help.map(Help::value).orElse("")
            + fallback.map(text -> " Default: " + text.value() + ".").orElse(""),
        component.getType() == boolean.class);
  }
}
