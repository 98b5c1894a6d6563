package dev.azar.sim.cli.internal.play;

import com.google.common.base.Splitter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Breaks long lines between words, where the terminal would break them inside one. */
final class Wrapping {
  private static final int NARROWEST = 20;
  private static final Pattern COLUMN = Pattern.compile(" {2,}");

  private Wrapping() {}

  /** The rest of an indented line, or of a table's row, goes under its last column. */
  static String of(String text, int width) {
    return width < NARROWEST
        ? text
        : Splitter.on('\n')
            .splitToStream(text)
            .map(line -> broken(line, width))
            .collect(Collectors.joining("\n"));
  }

  private static String broken(String line, int width) {
    int indent = 0;
    for (Matcher gap = COLUMN.matcher(line); gap.find() && gap.end() <= width / 2; ) {
      indent = gap.end();
    }
    StringBuilder done = new StringBuilder();
    String rest = line;
    while (rest.length() > width) {
      int space = rest.lastIndexOf(' ', width);
      // Spanish writes "50 %", which must stay together.
      if (rest.startsWith(" %", space)) {
        space = rest.lastIndexOf(' ', space - 1);
      }
      if (space <= indent) {
        break;
      }
      done.append(rest, 0, space).append('\n');
      rest = " ".repeat(indent) + rest.substring(space).stripLeading();
    }
    return done + rest;
  }
}
