package dev.azar.data.pack;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Longs;
import com.google.common.primitives.Primitives;
import dev.azar.data.TextForm;
import dev.azar.kernel.AsText;
import dev.azar.kernel.Names;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Map;

/** Reads one piece of text as the type that its key asks for. */
final class Scalars {
  private static final ImmutableMap<String, Boolean> FLAGS =
      ImmutableMap.of(
          "true", true, "yes", true, "on", true, "1", true, "false", false, "no", false, "off",
          false, "0", false);

  private Scalars() {}

  static boolean reads(Class<?> type) {
    return type == String.class
        || Primitives.unwrap(type).isPrimitive()
        || type.isEnum()
        || type.isAnnotationPresent(AsText.class);
  }

  /** Throws {@link IllegalArgumentException} with the cause. */
  static Object read(String text, Class<?> type) {
    Class<?> plain = Primitives.unwrap(type);
    if (plain == String.class) {
      return text;
    }
    if (plain == int.class) {
      return (int) whole(text, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }
    if (plain == long.class) {
      return whole(text, Long.MIN_VALUE, Long.MAX_VALUE);
    }
    if (plain == double.class) {
      return number(text).doubleValue();
    }
    if (plain == boolean.class) {
      return oneOf(text, FLAGS, "is not true or false.");
    }
    if (type.isAnnotationPresent(AsText.class)) {
      return TextForm.parse(type, text.strip());
    }
    ImmutableMap<String, Object> constants =
        Arrays.stream(type.getEnumConstants())
            .collect(
                toImmutableMap(constant -> Names.of((Enum<?>) constant), constant -> constant));
    return oneOf(text, constants, "is not one of " + String.join(", ", constants.keySet()) + ".");
  }

  static <T> T oneOf(String text, Map<String, T> choices, String otherwise) {
    T exact = choices.get(text);
    if (exact != null) {
      return exact;
    }
    String folded = Names.folded(text);
    return choices.entrySet().stream()
        .filter(choice -> Names.folded(choice.getKey()).equals(folded))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "\"" + text + "\" " + otherwise + Names.didYouMean(text, choices.keySet())));
  }

  private static long whole(String text, long least, long most) {
    Long whole = Longs.tryParse(text.strip());
    checkArgument(whole != null, "\"%s\" is not a whole number.", text);
    checkArgument(whole >= least && whole <= most, "%s is too large a number.", text);
    return whole;
  }

  private static BigDecimal number(String text) {
    try {
      return new BigDecimal(text.strip());
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException("\"" + text + "\" is not a number.", e);
    }
  }
}
