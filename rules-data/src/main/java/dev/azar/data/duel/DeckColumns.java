package dev.azar.data.duel;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Columns of numbers whose meaning only a whole deck list shows: alone, the line "2 26" could be
 * two cards, two copies of a card, or the second card of a list.
 */
final class DeckColumns {
  private static final Pattern NUMBERED = Pattern.compile("([0-9]{1,9})(?:[ ,;]+(.*))?");
  private static final Pattern NUMBER = Pattern.compile("[0-9]{1,9}");
  private static final Pattern NUMBERS = Pattern.compile("[0-9]+[ ,;][0-9 ,;]+");

  private static final Pattern PAIR = Pattern.compile("[0-9]+[ ,;]+[0-9]+");

  /** A line that starts with a number. */
  private record NumberedLine(int line, int number, String rest) {}

  private DeckColumns() {}

  /** The same lines without a column of running numbers, and with a column of counts as "3x". */
  static List<String> spelledOut(List<String> lines, int mostCopies) {
    List<NumberedLine> rows = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      Matcher parts = NUMBERED.matcher(DeckLine.tidied(lines.get(i)));
      if (parts.matches()) {
        rows.add(
            new NumberedLine(
                i, Integer.parseInt(parts.group(1)), Strings.nullToEmpty(parts.group(2))));
      }
    }
    List<String> spelled = new ArrayList<>(lines);
    if (rows.size() > mostCopies && areRunning(rows)) {
      rows.forEach(row -> spelled.set(row.line(), row.rest()));
    } else if (rows.size() > mostCopies * mostCopies
        && rows.stream().allMatch(row -> NUMBER.matcher(row.rest()).matches())) {
      // So many small numbers cannot be cards: one of them would have a copy too many.
      if (rows.stream().allMatch(row -> row.number() <= mostCopies)) {
        rows.forEach(row -> spelled.set(row.line(), row.number() + "x " + row.rest()));
      } else if (rows.stream().allMatch(row -> Integer.parseInt(row.rest()) <= mostCopies)) {
        rows.forEach(row -> spelled.set(row.line(), row.rest() + "x " + row.number()));
      }
    }
    return spelled;
  }

  /** Whether there are lines of only numbers, and each of them has just two. */
  static boolean arePairs(List<String> lines) {
    List<String> rows =
        lines.stream()
            .map(DeckLine::tidied)
            .filter(line -> NUMBER.matcher(line).matches() || NUMBERS.matcher(line).matches())
            .toList();
    return !rows.isEmpty() && rows.stream().allMatch(row -> PAIR.matcher(row).matches());
  }

  private static boolean areRunning(List<NumberedLine> rows) {
    return IntStream.range(0, rows.size()).allMatch(i -> rows.get(i).number() == i + 1)
        && rows.stream()
            .noneMatch(row -> row.rest().isEmpty() || NUMBERS.matcher(row.rest()).matches());
  }
}
