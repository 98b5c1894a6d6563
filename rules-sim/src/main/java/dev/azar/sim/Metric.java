package dev.azar.sim;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Something that trials measure, declared on a {@link Plan}. */
public final class Metric {
  /** What a trial gives a metric, which decides its interval. */
  public enum Kind {
    /** A trial answers yes or no. The interval is Wilson's. */
    RATE,
    /** A trial gives a whole number. The interval is Student's, lengthened towards a tail. */
    MEAN,
    /** A trial gives a numerator and a denominator, and the value is the ratio of their totals. */
    RATIO
  }

  private final String name;
  private final String label;
  private final Kind kind;
  private final double least;
  private final double most;
  private final int column;
  private final int row;

  Metric(String name, String label, Kind kind, double least, double most, int column, int row) {
    this.name = name;
    this.label = label;
    this.kind = kind;
    this.least = least;
    this.most = most;
    this.column = column;
    this.row = row;
  }

  /** Returns the metric's key in JSON and CSV. */
  public String name() {
    return name;
  }

  /** Returns what the metric measures, in plain words. */
  public String label() {
    return label;
  }

  /** Returns whether it is a rate, a mean or a ratio. */
  public Kind kind() {
    return kind;
  }

  /**
   * Returns the least that its value can be, or negative infinity if the scenario declared no
   * range.
   */
  public double least() {
    return least;
  }

  /** Returns the most that its value can be, or infinity if the scenario declared no range. */
  public double most() {
    return most;
  }

  /**
   * Returns this metric within one group alone. Use it in a trial that passes through several
   * groups.
   */
  public Metric in(Group group) {
    return new Metric(name, label, kind, least, most, column, group.row());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Metric that
        && name.equals(that.name)
        && label.equals(that.label)
        && kind == that.kind
        && least == that.least
        && most == that.most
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

  /**
   * Returns its index among the cells of a tally. Row 0 is the whole run, and each group has a row.
   */
  int cell(int columns) {
    return row * columns + column;
  }
}
