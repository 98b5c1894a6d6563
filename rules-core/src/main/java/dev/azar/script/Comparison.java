package dev.azar.script;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSet;
import dev.azar.kernel.internal.Letters;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One part of a {@link Condition}: a flag or a fact against a number. */
public record Comparison(String name, Relation relation, int number) {
  private static final String NAME = "([^\\s<>=!.:/-][^\\s<>=!]*)";
  private static final Pattern BARE = Pattern.compile("(not\\s+)?" + NAME);
  private static final Pattern COMPARED =
      Pattern.compile(NAME + "\\s*(<=|>=|!=|=|<|>)\\s*(-?[0-9]{1,9})");
  private static final ImmutableSet<String> KEYWORDS =
      ImmutableSet.of("not", "and", "or", "always");

  /** How a value must stand to the number. */
  public enum Relation {
    LESS("<"),
    AT_MOST("<="),
    EQUAL("="),
    UNEQUAL("!="),
    AT_LEAST(">="),
    MORE(">");

    private final String sign;

    Relation(String sign) {
      this.sign = sign;
    }
  }

  static Comparison parse(String text) {
    Matcher bare = BARE.matcher(text);
    if (bare.matches() && isName(bare.group(2))) {
      return new Comparison(
          bare.group(2), bare.group(1) == null ? Relation.UNEQUAL : Relation.EQUAL, 0);
    }
    Matcher compared = COMPARED.matcher(text);
    checkArgument(
        compared.matches() && isWord(compared.group(1)),
        "\"%s\" is no condition. Write NAME, not NAME or NAME >= 2, joined by \"and\" and \"or\".",
        text);
    Relation relation =
        Arrays.stream(Relation.values())
            .filter(known -> known.sign.equals(compared.group(2)))
            .findFirst()
            .orElseThrow();
    return new Comparison(compared.group(1), relation, Integer.parseInt(compared.group(3)));
  }

  static boolean isName(String text) {
    Matcher bare = BARE.matcher(text);
    return bare.matches() && isWord(text) && !KEYWORDS.contains(text);
  }

  private static boolean isWord(String text) {
    return Letters.isWord(text, "_.:/-");
  }

  boolean holds(long value) {
    return switch (relation) {
      case LESS -> value < number;
      case AT_MOST -> value <= number;
      case EQUAL -> value == number;
      case UNEQUAL -> value != number;
      case AT_LEAST -> value >= number;
      case MORE -> value > number;
    };
  }

  @Override
  public String toString() {
    if (number == 0 && relation == Relation.UNEQUAL) {
      return name;
    }
    return number == 0 && relation == Relation.EQUAL
        ? "not " + name
        : name + " " + relation.sign + " " + number;
  }
}
