package dev.azar.script;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.azar.kernel.AsText;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * A test of flags and facts, such as {@code map and not festival or shrines >= 2}.
 *
 * <p>A name alone holds unless its value is 0. {@code and} binds tighter than {@code or}, and there
 * are no brackets. A name with a colon, {@code done:first-cast}, is a fact that the {@link Host}
 * supplies; any other is a flag in the {@link Memory}.
 *
 * @param alternatives the condition holds if all the comparisons of any one of these do
 */
@AsText(
    "A test of flags and facts, with no brackets: \"map and not festival or shrines >=" + " 2\".")
public record Condition(ImmutableList<ImmutableList<Comparison>> alternatives) {
  /** The condition that always holds, written {@code always}. */
  public static final Condition ALWAYS = new Condition(ImmutableList.of(ImmutableList.of()));

  private static final Splitter OR = Splitter.onPattern("\\s+or\\s+");
  private static final Splitter AND = Splitter.onPattern("\\s+and\\s+");

  /** Reads a condition; an {@link IllegalArgumentException} says what is wrong with the text. */
  public static Condition parse(String text) {
    if (text.strip().equals("always")) {
      return ALWAYS;
    }
    return new Condition(
        OR.splitToStream(text.strip())
            .map(all -> AND.splitToStream(all).map(Comparison::parse).collect(toImmutableList()))
            .collect(toImmutableList()));
  }

  /** Whether a name is the host's to answer. */
  public static boolean isFact(String name) {
    return name.indexOf(':') >= 0;
  }

  /** Whether it holds when names have these values. */
  public boolean holds(ToLongFunction<String> values) {
    for (ImmutableList<Comparison> all : alternatives) {
      if (allHold(all, values)) {
        return true;
      }
    }
    return false;
  }

  /** Whether it holds with nothing to test. */
  public boolean isAlways() {
    return equals(ALWAYS);
  }

  /** Every comparison in it, for a host that checks the facts that it is asked for. */
  public ImmutableList<Comparison> comparisons() {
    return ImmutableList.copyOf(Iterables.concat(alternatives));
  }

  @Override
  public String toString() {
    return isAlways()
        ? "always"
        : alternatives.stream().map(Joiner.on(" and ")::join).collect(joining(" or "));
  }

  private static boolean allHold(List<Comparison> all, ToLongFunction<String> values) {
    for (Comparison comparison : all) {
      if (!comparison.holds(values.applyAsLong(comparison.name()))) {
        return false;
      }
    }
    return true;
  }
}
