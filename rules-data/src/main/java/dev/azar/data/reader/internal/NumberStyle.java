package dev.azar.data.reader.internal;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads numbers as people write them: {@code 1 000}, {@code 7,4}, {@code 1.000.000}. Only {@code
 * 1,500} and {@code 1.500} can be read in two ways, and the table's other cells decide which is
 * meant.
 *
 * @param decimalMark a point or a comma, where it is known
 * @param besideOtherWholes whether some number in the column does not end in {@code .000} or {@code
 *     ,000}, which shows that the column is not formatted with three decimals
 */
public record NumberStyle(Optional<Character> decimalMark, boolean besideOtherWholes) {
  /** The style of YAML, JSON and options, where a point is the decimal mark. */
  static final NumberStyle POINT = new NumberStyle(Optional.of('.'), false);

  private static final int LONGEST = 60;
  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');
  private static final CharMatcher MARK = CharMatcher.anyOf(".,");
  private static final Pattern SPACED_GROUP =
      Pattern.compile("(?<=[0-9])[\\h'’_](?=[0-9]{3}(?![0-9]))");
  private static final Pattern WITH_POINT = number("\\.", ",");
  private static final Pattern WITH_COMMA = number(",", "\\.");

  /** Infers the decimal mark from unambiguous cells. With none, a comma delimiter means a point. */
  static NumberStyle ofTable(char delimiter, Stream<String> cells) {
    Set<Character> shown = new TreeSet<>();
    cells
        .filter(cell -> cell.length() <= LONGEST && MARK.matchesAnyOf(cell))
        .map(cell -> CharMatcher.anyOf("% ").trimTrailingFrom(cell))
        .forEach(
            cell -> {
              if (WITH_POINT.matcher(cell).matches() != WITH_COMMA.matcher(cell).matches()) {
                shown.add(WITH_POINT.matcher(cell).matches() ? '.' : ',');
              }
            });
    boolean clear = shown.size() == 1 || (shown.isEmpty() && delimiter == ',');
    return new NumberStyle(
        clear ? Optional.of(shown.contains(',') ? ',' : '.') : Optional.empty(), false);
  }

  /** Whether this cell sets {@code besideOtherWholes} for its column. */
  static boolean isOtherWhole(String cell) {
    return DIGIT.matchesAnyOf(cell) && !cell.endsWith(".000") && !cell.endsWith(",000");
  }

  /**
   * Reads a number, or throws {@link IllegalArgumentException} with the cause.
   *
   * @param whole whether only a whole number would do, which rules out one reading of {@code 1,500}
   */
  BigDecimal read(String written, boolean whole) {
    String text =
        SPACED_GROUP
            .matcher(Ascii.truncate(written, LONGEST, "..."))
            .replaceAll("")
            .replace('−', '-');
    Optional<BigDecimal> byPoint = parse(text, WITH_POINT, ',');
    Optional<BigDecimal> byComma = parse(text, WITH_COMMA, '.');
    checkArgument(
        byPoint.isPresent() || byComma.isPresent(),
        "\"%s\" is not a %s.",
        written,
        whole ? "whole number" : "number");
    if (byPoint.isEmpty() || byComma.isEmpty() || byPoint.equals(byComma)) {
      return byPoint.or(() -> byComma).orElseThrow();
    }
    BigDecimal thousands = byPoint.get().scale() == 0 ? byPoint.get() : byComma.get();
    Optional<BigDecimal> byMark = decimalMark.flatMap(mark -> mark == '.' ? byPoint : byComma);
    boolean looksGrouped = whole && (besideOtherWholes || !text.endsWith("000"));
    if (byMark.isPresent()
        && (byMark.get().compareTo(thousands) == 0 || !looksGrouped || !text.endsWith("000"))) {
      return byMark.get();
    }
    checkArgument(
        byMark.isEmpty() && looksGrouped,
        "\"%s\" could be %s or %s. Write it with no separator of thousands, or with fewer decimals.",
        written,
        thousands,
        thousands.movePointLeft(3).stripTrailingZeros().toPlainString());
    return thousands;
  }

  private static Optional<BigDecimal> parse(String text, Pattern form, char separator) {
    return form.matcher(text).matches()
        ? Optional.of(new BigDecimal(CharMatcher.is(separator).removeFrom(text).replace(',', '.')))
        : Optional.empty();
  }

  private static Pattern number(String decimal, String separator) {
    return Pattern.compile(
        "[-+]?(?="
            + decimal
            + "?[0-9])([0-9]*|[1-9][0-9]{0,2}("
            + separator
            + "[0-9]{3})+)("
            + decimal
            + "[0-9]*)?([eE][-+]?[0-9]{1,2})?");
  }
}
