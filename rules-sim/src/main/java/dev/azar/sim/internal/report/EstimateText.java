package dev.azar.sim.internal.report;

import dev.azar.sim.Estimate;
import dev.azar.sim.Metric;
import dev.azar.sim.text.Figures;

/** Estimates as people read them, with as many decimals as their intervals warrant. */
public final class EstimateText {
  /** Metrics side by side that fit a terminal. JSON and CSV have them all. */
  static final int MOST_COLUMNS = 5;

  private EstimateText() {}

  public static boolean isPercent(Metric metric) {
    return metric.kind() == Metric.Kind.RATE;
  }

  public static String trials(long count) {
    return Figures.count(count) + (count == 1 ? " trial" : " trials");
  }

  public static String value(Estimate estimate) {
    return figure(estimate, estimate.value());
  }

  static String interval(Estimate estimate) {
    return estimate
        .interval()
        .filter(range -> range.low() < range.high())
        .map(range -> figure(estimate, range.low()) + " to " + figure(estimate, range.high()))
        .orElse("");
  }

  static String exact(Estimate estimate) {
    return estimate.exact().isPresent() ? figure(estimate, estimate.exact().getAsDouble()) : "";
  }

  /** What never or always happened needs no margin beside it. */
  public static String withMargin(Estimate estimate) {
    boolean certain =
        estimate
            .interval()
            .map(range -> range.low() == estimate.value() || range.high() == estimate.value())
            .orElse(true);
    return value(estimate) + (certain ? "" : " ±" + figure(estimate, estimate.margin()));
  }

  /** A difference, with its sign. */
  static String signed(Estimate change, double value) {
    return (value > 0 ? "+" : "") + figure(change, value);
  }

  static String figure(Estimate estimate, double value) {
    if (!isPercent(estimate.metric())) {
      boolean whole = estimate.margin() == 0 && value == Math.rint(value);
      return Figures.fixed(value, whole ? 0 : Figures.decimalsFor(estimate.margin()));
    }
    int decimals = Figures.decimalsFor(100 * estimate.margin());
    return Figures.percent(
        value, value == Math.rint(value) ? 0 : decimals > 2 ? decimals - 1 : decimals);
  }
}
