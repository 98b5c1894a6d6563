package dev.azar.sim;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Something that trials measure, declared on a {@link Plan}. */
public final class Metric {
  /** What a trial gives a metric, which decides its interval. */
  public enum Kind {
    /** Yes or no: a Wilson interval. */
    RATE,
    /** A whole number: Student's interval, and a distribution. */
    MEAN,
    /** A numerator and a denominator: the ratio of their totals, by the delta method. */
    RATIO
  }

  private final String name;
  private final String label;
  private final Kind kind;
  private final boolean share;
  private final int column;
  private final int row;
  private final long field;

  Metric(String name, String label, Kind kind, boolean share, int column, int row, long field) {
    this.share = share;
    this.name = name;
    this.label = label;
    this.kind = kind;
    this.column = column;
    this.row = row;
    this.field = field;
  }

  /** The key in JSON and CSV. */
  public String name() {
    return name;
  }

  /** What it is, in plain words. */
  public String label() {
    return label;
  }

  /** Its kind. */
  public Kind kind() {
    return kind;
  }

  /** This metric within one group alone, for a trial that passes through several groups. */
  public Metric in(Group group) {
    return new Metric(name, label, kind, share, column, group.row(), 0);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Metric that
        && name.equals(that.name)
        && label.equals(that.label)
        && kind == that.kind
        && share == that.share
        && column == that.column
        && row == that.row;
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, column, row);
  }

  @Override
  public String toString() {
    return name;
  }

  /** Whether it is a ratio that can only lie between 0 and 1. */
  boolean isShare() {
    return share;
  }

  /** Its bits in a {@link Brief}; 0 if it has none. */
  long field() {
    return field;
  }

  /** Its place among the cells of a tally: row 0 is the whole run, and each group has a row. */
  int cell(int columns) {
    return row * columns + column;
  }
}
