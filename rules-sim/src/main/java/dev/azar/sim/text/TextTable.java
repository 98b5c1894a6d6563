package dev.azar.sim.text;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** Rows of text in aligned columns. */
public final class TextTable {
  private final String alignment;
  private final List<List<String>> rows = new ArrayList<>();

  /**
   * Creates a table with {@code l} or {@code r} for the alignment of each column. Any further
   * columns are aligned like the last.
   */
  public TextTable(String alignment) {
    this.alignment = alignment;
  }

  /** Adds a row. */
  @CanIgnoreReturnValue
  public TextTable row(String... cells) {
    return row(Arrays.asList(cells));
  }

  /** Adds a row. */
  @CanIgnoreReturnValue
  public TextTable row(List<String> cells) {
    rows.add(cells.stream().map(cell -> CharMatcher.anyOf("\n\t").replaceFrom(cell, ' ')).toList());
    return this;
  }

  /** Returns the cells, row by row. */
  public ImmutableList<List<String>> rows() {
    return ImmutableList.copyOf(rows);
  }

  /** Returns whether a column is aligned to the right. */
  public boolean isRightAligned(int column) {
    return alignment.charAt(Math.min(column, alignment.length() - 1)) == 'r';
  }

  /** Returns the lines of the table, with no line break after the last. */
  @Override
  public String toString() {
    int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    for (List<String> row : rows) {
      for (int column = 0; column < row.size(); column++) {
        widths[column] = Math.max(widths[column], row.get(column).length());
      }
    }
    return rows.stream().map(row -> line(row, widths)).collect(joining("\n"));
  }

  private String line(List<String> row, int[] widths) {
    StringJoiner line = new StringJoiner("  ");
    for (int column = 0; column < row.size(); column++) {

      String cell = row.get(column);
      line.add(
          isRightAligned(column)
              ? Strings.padStart(cell, widths[column], ' ')
              : Strings.padEnd(cell, widths[column], ' '));
    }
    return line.toString().stripTrailing();
  }
}
