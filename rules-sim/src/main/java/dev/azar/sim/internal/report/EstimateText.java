package dev.azar.sim.internal.report;

import dev.azar.sim.Estimate;
import dev.azar.sim.Interval;
import dev.azar.sim.Metric;
import dev.azar.sim.text.Figures;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;

/** Writes estimates for people, with as many decimals as their intervals warrant. */
public final class EstimateText {
  /** This many metrics fit side by side in a terminal. JSON and CSV have them all. */
  static final int MOST_COLUMNS = 5;

  /** What never or always happened gets no margin beside it, unless it is as wide as this. */
  private static final double NOTABLE_MARGIN = 0.05;

  private static final String TOO_FEW = "too few events";

  private EstimateText() {}

  public static boolean isPercent(Metric metric) {
    return metric.kind() == Metric.Kind.RATE;
  }

  public static String trials(long count) {
    return Figures.count(count) + (count == 1 ? " trial" : " trials");
  }

  /** Returns the value, after "at least" if capped trials make it a bound. */
  public static String value(Estimate estimate) {
    return bound(estimate) + figure(estimate, estimate.value());
  }

  /** Returns the interval, or the reason why there is none to trust. */
  static String interval(Estimate estimate) {
    if (estimate.tooFewEvents() && !estimate.capped().any()) {
      return neverVaried(estimate) ? "never varied" : TOO_FEW;
    }
    return possible(estimate);
  }

  /** Returns the range in which the value may lie, which is what a gate decides by. */
  static String possible(Estimate estimate) {
    return span(estimate.possible(), end -> figure(estimate, end));
  }

  /** Returns a difference, with its sign and any bound. */
  static String change(Estimate change) {
    return bound(change) + signed(change, change.value());
  }

  static String intervalOfChange(Estimate change) {
    if (change.tooFewEvents() && !change.capped().any()) {
      return change.margin() > 0 ? TOO_FEW : "";
    }
    return span(change.possible(), end -> signed(change, end));
  }

  static String exact(Estimate estimate) {
    return estimate.exact().isPresent() ? figure(estimate, estimate.exact().getAsDouble()) : "";
  }

  /** Returns the value for a table's cell, with its margin or a lopsided interval's ends. */
  public static String withMargin(Estimate estimate) {
    return value(estimate) + margin(estimate);
  }

  static String margin(Estimate estimate) {
    if (estimate.margin() == 0) {
      return "";
    }
    if (estimate.tooFewEvents()) {
      return neverVaried(estimate) || estimate.capped().any() ? "" : " (" + TOO_FEW + ")";
    }
    Interval range = estimate.interval().orElseThrow();
    if (range.low() == estimate.value() || range.high() == estimate.value()) {
      return estimate.margin() < NOTABLE_MARGIN || estimate.capped().any()
          ? ""
          : range.low() == estimate.value()
              ? " (to " + figure(estimate, range.high()) + ")"
              : " (from " + figure(estimate, range.low()) + ")";
    }
    return isLopsided(estimate, range)
        ? " (" + possible(estimate) + ")"
        : " ±" + figure(estimate, estimate.margin());
  }

  /**
   * Returns whether ± would mislead: one side is over twice the other, or the longer side, taken
   * both ways, would pass 0 or leave the metric's range although the interval does not.
   */
  private static boolean isLopsided(Estimate estimate, Interval range) {
    double shorter = Math.min(estimate.value() - range.low(), range.high() - estimate.value());
    double low = estimate.value() - estimate.margin();
    double high = estimate.value() + estimate.margin();
    return estimate.margin() > 2 * shorter
        || DoubleStream.of(0, estimate.metric().least(), estimate.metric().most())
            .anyMatch(
                limit ->
                    (low < limit && limit <= range.low())
                        || (range.high() <= limit && limit < high));
  }

  /** Returns a difference, with its sign. */
  static String signed(Estimate change, double value) {
    return (value > 0 ? "+" : "") + figure(change, value);
  }

  static String figure(Estimate estimate, double value) {
    if (!isPercent(estimate.metric())) {
      boolean whole =
          (estimate.margin() == 0 || estimate.tooFewEvents()) && value == Math.rint(value);
      // The wide margin of a rare share must not round the share itself to 0.
      double scale =
          estimate.tooFewEvents()
              ? Math.min(estimate.margin(), Math.abs(value))
              : estimate.margin();
      return Figures.fixed(value, whole ? 0 : Figures.decimalsFor(scale));
    }
    int decimals = Figures.decimalsFor(100 * estimate.margin());
    return Figures.percent(
        value, value == Math.rint(value) ? 0 : decimals > 2 ? decimals - 1 : decimals);
  }

  private static String bound(Estimate estimate) {
    return Caveats.bound(estimate).map(words -> words + " ").orElse("");
  }

  /**
   * Returns whether a mean was the same in every trial, and in enough of them for that to be a
   * finding.
   */
  private static boolean neverVaried(Estimate estimate) {
    return estimate.interval().equals(Optional.of(estimate.possible()))
        && estimate
            .distribution()
            .filter(all -> all.least().value() == all.most().value())
            .isPresent();
  }

  private static String span(Interval range, DoubleFunction<String> end) {
    if (Double.isInfinite(range.high())) {
      return Double.isInfinite(range.low()) ? "" : end.apply(range.low()) + " or more";
    }
    if (Double.isInfinite(range.low())) {
      return end.apply(range.high()) + " or less";
    }
    return range.low() < range.high()
        ? end.apply(range.low()) + " to " + end.apply(range.high())
        : "";
  }
}
