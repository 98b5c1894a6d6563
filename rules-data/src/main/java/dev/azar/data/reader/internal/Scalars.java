package dev.azar.data.reader.internal;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Primitives;
import dev.azar.data.TextForm;
import dev.azar.kernel.AsText;
import dev.azar.kernel.Names;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads one piece of text as the type that its key asks for. */
final class Scalars {
  /** Spreadsheets write true and false in their user's language. */
  private static final ImmutableSet<String> YES =
      ImmutableSet.copyOf(
          Splitter.on(' ')
              .split("true yes y on 1 si verdadero vrai oui wahr ja vero verdadeiro waar"));

  private static final ImmutableSet<String> NO =
      ImmutableSet.copyOf(
          Splitter.on(' ').split("false no n off 0 falso faux non falsch nein onwaar"));
  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');
  private static final Pattern ROUNDED =
      Pattern.compile("-?[0-9][.,][0-9]{1,5}E\\+(0[6-9]|[1-9][0-9])");

  private static final Pattern FORMATTED =
      Pattern.compile("[0-9]+[., ][0-9., ]*[0-9](E\\+[0-9]+)?");

  private static final ClassValue<ImmutableMap<String, Object>> CONSTANTS =
      new ClassValue<>() {
        @Override
        protected ImmutableMap<String, Object> computeValue(Class<?> type) {
          return Arrays.stream(type.getEnumConstants())
              .collect(
                  toImmutableMap(constant -> Names.of((Enum<?>) constant), constant -> constant));
        }
      };

  private Scalars() {}

  static boolean reads(Class<?> type) {
    return type == String.class
        || Primitives.unwrap(type).isPrimitive()
        || type.isEnum()
        || type.isAnnotationPresent(AsText.class);
  }

  /** Returns the value, or throws {@link IllegalArgumentException} with the cause. */
  static Object read(Node.Scalar scalar, Class<?> type, ValueRole role, Reading reading) {
    Class<?> plain = Primitives.unwrap(type);
    // A code is text for the sake of its leading zeros, but a spreadsheet sees a number.
    if (plain == String.class
        && reading.vocabulary().digitKeys().contains(role.label())
        && FORMATTED.matcher(scalar.text()).matches()) {
      String digits = Long.toString(whole(scalar.text(), scalar.style(), role, Long.SIZE));
      reading.readAsDigits(scalar, role.label(), digits);
      return digits;
    }
    if (plain == String.class) {
      // Some systems save an accent apart from its letter.
      return Normalizer.normalize(scalar.text(), Normalizer.Form.NFC);
    }
    String text = Normalizer.normalize(scalar.text(), Normalizer.Form.NFKC).strip();
    if (plain == int.class) {
      return (int) whole(text, scalar.style(), role, Integer.SIZE);
    }
    if (plain == long.class) {
      return whole(text, scalar.style(), role, Long.SIZE);
    }
    if (plain == double.class) {
      return number(text, scalar.style(), Math.max(1, role.outOf()), false).doubleValue();
    }
    if (plain == boolean.class) {
      String word = DIGIT.matchesAnyOf(text) ? text : Names.folded(text);
      checkArgument(YES.contains(word) || NO.contains(word), "\"%s\" is not true or false.", text);
      return YES.contains(word);
    }
    return type.isAnnotationPresent(AsText.class)
        ? TextForm.parse(type, scalar.text().strip())
        : oneOf(text, CONSTANTS.get(type));
  }

  static <T> T oneOf(String text, Map<String, T> choices) {
    T exact = choices.get(text);
    if (exact != null) {
      return exact;
    }
    String folded = Names.folded(text);
    for (Map.Entry<String, T> choice : choices.entrySet()) {
      if (Names.folded(choice.getKey()).equals(folded)) {
        return choice.getValue();
      }
    }
    String known = String.join(", ", choices.keySet());
    throw new IllegalArgumentException(
        "\"" + text + "\" is not one of " + known + "." + Names.didYouMean(text, choices.keySet()));
  }

  private static long whole(String text, NumberStyle style, ValueRole role, int bits) {
    if (!text.isEmpty() && text.length() < 10 && DIGIT.matchesAllOf(text)) {
      return Long.parseLong(text);
    }
    checkArgument(
        !ROUNDED.matcher(text).matches(),
        "%s has lost digits in a spreadsheet. Widen its column, and save again.",
        text);
    BigDecimal number = number(text, style, role.outOf(), true).stripTrailingZeros();
    checkArgument(
        number.scale() <= 0,
        "\"%s\" is not a whole number%s.",
        text,
        text.endsWith("%") ? " of parts in " + role.outOf() : "");
    checkArgument(number.toBigInteger().bitLength() < bits, "%s is too large a number.", text);
    return number.longValue();
  }

  private static BigDecimal number(String text, NumberStyle style, int outOf, boolean whole) {
    if (!text.endsWith("%")) {
      return style.read(text, whole);
    }
    checkArgument(
        outOf > 0, "\"%s\" is a percentage, but this is a plain number. Write it as one.", text);
    BigDecimal percent =
        style.read(CharMatcher.whitespace().trimFrom(text.substring(0, text.length() - 1)), false);
    return percent.multiply(BigDecimal.valueOf(outOf)).movePointLeft(2);
  }
}
