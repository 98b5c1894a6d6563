package dev.azar.sim.text;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.regex.Pattern;

/** Keeps users' text from being run as a command by a terminal or a spreadsheet. */
public final class Plain {
  private static final CharMatcher UNSAFE =
      CharMatcher.javaIsoControl()
          .and(CharMatcher.noneOf("\n\t"))
          .or(CharMatcher.inRange((char) 0x202A, (char) 0x202E))
          .or(CharMatcher.inRange((char) 0x2066, (char) 0x2069));
  private static final CharMatcher FORMULA_START = CharMatcher.anyOf("=+-@\t\r");

  /** Jackson's writer leaves semicolons and tabs bare, but spreadsheets may split at them. */
  private static final CharMatcher NEEDS_QUOTES = CharMatcher.anyOf(",;\"\n\t");

  private static final Pattern NUMBER = Pattern.compile("-?[0-9]+(\\.[0-9]+)?");

  private Plain() {}

  /**
   * Replaces escape codes, other control characters and direction overrides with {@code ?}, for a
   * terminal.
   */
  public static String forTerminal(String text) {
    return UNSAFE.replaceFrom(text, '?');
  }

  /**
   * Writes a line of CSV. Text that a spreadsheet would run as a formula gets an apostrophe before
   * it.
   */
  public static String csvRow(List<String> cells) {
    return cells.stream().map(Plain::csvCell).collect(joining(","));
  }

  private static String csvCell(String text) {
    boolean formula = FORMULA_START.indexIn(text) == 0 && !NUMBER.matcher(text).matches();
    String inert = forTerminal(formula ? "'" + text : text);
    return NEEDS_QUOTES.matchesAnyOf(inert) ? '"' + inert.replace("\"", "\"\"") + '"' : inert;
  }
}
