package dev.azar.sim;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * A whole number that a trial measures at each step of its time, such as a balance on each day. It
 * is declared on a {@link Plan}, and a run gives its {@link Trajectory}.
 */
public final class Series {
  /** Each step has a histogram in every group, and a checkpoint must hold them all. */
  static final int MOST_STEPS = 1000;

  private final String name;
  private final String label;
  private final String unit;
  private final int steps;
  private final int firstColumn;

  Series(String name, String label, String unit, int steps, int firstColumn) {
    this.name = name;
    this.label = label;
    this.unit = unit;
    this.steps = steps;
    this.firstColumn = firstColumn;
  }

  /** Returns its key in JSON. */
  public String name() {
    return name;
  }

  /** Returns what it measures, in plain words. */
  public String label() {
    return label;
  }

  /** Returns what one step is, such as {@code day}. */
  public String unit() {
    return unit;
  }

  /** Returns its last step. The first is 1. */
  public int steps() {
    return steps;
  }

  @Override
  public String toString() {
    return name + " by " + unit + ", to " + steps;
  }

  /** Returns the place of a step among the steps of all the plan's series. */
  int column(int step) {
    checkArgument(step >= 1 && step <= steps, "%s has no step %s", this, step);
    return firstColumn + step - 1;
  }

  /** Returns one step as a mean of its own, named as in {@code balance@7}. */
  Metric at(int step) {
    return new Metric(
        name + "@" + step,
        label,
        Metric.Kind.MEAN,
        Double.NEGATIVE_INFINITY,
        Double.POSITIVE_INFINITY,
        column(step),
        0);
  }
}
