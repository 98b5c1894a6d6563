package dev.azar.sim.study;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Seat;
import dev.azar.sim.Contrast;
import dev.azar.sim.Difference;
import dev.azar.sim.Estimate;
import dev.azar.sim.Interval;
import dev.azar.sim.Metric;
import dev.azar.sim.Result;
import java.util.Optional;

/**
 * What a {@link Skill} study found.
 *
 * @param rungs weakest first
 * @param lastStep the top rung against the one below, on paired seeds; empty if interrupted before
 * @param headToHead those two against each other, in a game of two seats: before, the stronger has
 *     the second seat, and after, the first
 */
public record SkillResult(
    ImmutableList<Rung> rungs, Optional<Contrast> lastStep, Optional<Contrast> headToHead) {
  /** A step that moves a metric by less than this share of its scale leaves it settled. */
  private static final double TOLERANCE = 0.05;

  /** Fewer trials than this could easily all agree, though one in twenty would differ. */
  private static final int FEWEST_TO_SETTLE = 60;

  private static final String LEAD = "lead";

  /** One level of skill, and what the scenario gave with it. */
  public record Rung(String bot, Result result) {}

  /** The stronger bot's share of the points, where a draw is half, with its 95% interval. */
  public record Share(double value, Interval interval) {}

  /** What the last step in skill did to a metric. */
  public enum Trend {
    /** The change's whole interval is within 5% of the metric's range, or else of its value. */
    SETTLED,
    /** It is not settled, and the interval lies above 0. */
    RISING,
    /** It is not settled, and the interval lies below 0. */
    FALLING,
    /** The trials are too few to tell. */
    UNCLEAR
  }

  /** Returns the result of the strongest rung that was run. */
  public Result top() {
    return rungs.get(rungs.size() - 1).result();
  }

  /** Returns what the last step did to a metric of the whole run. */
  public Optional<Difference> lastStepOf(String metric) {
    return lastStep.map(step -> step.metrics().get(metric));
  }

  /** Returns whether still better play would change a metric, as far as the last step tells. */
  public Trend trend(String metric) {
    return lastStepOf(metric).map(SkillResult::trendOf).orElse(Trend.UNCLEAR);
  }

  /** Returns whether the weakest and the strongest rung differ in a metric beyond the intervals. */
  public boolean dependsOnSkill(String metric) {
    return direction(metric) != 0;
  }

  /** Returns how the top rung does against the one below it, over both seats. */
  public Optional<Share> worthOfLastStep() {
    // The lead swings by twice the stronger bot's wins less its losses, and a point is half of
    // that.
    return headToHead
        .map(sides -> sides.metrics().get(LEAD))
        .map(Difference::change)
        .map(
            swing ->
                new Share(
                    share(swing.value()),
                    new Interval(share(swing.possible().low()), share(swing.possible().high()))));
  }

  /** Returns the first seat's wins less its losses at each end of the ladder, for two seats. */
  public Optional<ImmutableList<Estimate>> leads() {
    return atBothEnds(LEAD).filter(ends -> top().lineup().bots().size() == 2);
  }

  /** Returns the seat that does better under the best play than the worst, beyond the intervals. */
  public Optional<Seat> gainingSeat() {
    int direction = leads().isPresent() ? direction(LEAD) : 0;
    return direction == 0 ? Optional.empty() : Optional.of(new Seat(direction > 0 ? 0 : 1));
  }

  private int direction(String metric) {
    return atBothEnds(metric)
        .map(
            ends -> {
              Interval weak = ends.get(0).possible();
              Interval strong = ends.get(1).possible();
              return strong.low() > weak.high() ? 1 : strong.high() < weak.low() ? -1 : 0;
            })
        .orElse(0);
  }

  private Optional<ImmutableList<Estimate>> atBothEnds(String metric) {
    return rungs
        .get(0)
        .result()
        .find(metric)
        .flatMap(weak -> top().find(metric).map(strong -> ImmutableList.of(weak, strong)));
  }

  private static double share(double swing) {
    return Math.max(0, Math.min(1, 0.5 + swing / 4));
  }

  private static Trend trendOf(Difference step) {
    Metric metric = step.after().metric();
    double range = metric.most() - metric.least();
    double allowed = TOLERANCE * (Double.isFinite(range) ? range : Math.abs(step.after().value()));
    Interval change = step.change().possible();
    boolean isSmall = change.low() >= -allowed && change.high() <= allowed;
    if (isSmall && step.change().n() >= FEWEST_TO_SETTLE) {
      return Trend.SETTLED;
    }
    return switch (step.verdict()) {
      case LIKELY, REAL -> step.change().value() > 0 ? Trend.RISING : Trend.FALLING;
      case IDENTICAL, UNCLEAR -> Trend.UNCLEAR;
    };
  }
}
