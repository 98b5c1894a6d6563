package dev.azar.sim.internal.study;

import dev.azar.data.BadInputException;
import dev.azar.sim.Metric;
import dev.azar.sim.internal.report.EstimateText;
import dev.azar.sim.text.Figures;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads and writes numbers as people type them, so that {@code 50%} means {@code 0.5}. */
public final class TypedNumber {
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?([0-9]{1,18}(\\.[0-9]{1,18})?|\\.[0-9]{1,18})([eE][-+]?[0-9])?");

  private TypedNumber() {}

  public static Optional<BigDecimal> decimal(String text) {
    return Optional.of(text.strip()).filter(DECIMAL.asMatchPredicate()).map(BigDecimal::new);
  }

  public static Optional<Double> parse(String text) {
    String bare = text.strip();
    return (bare.endsWith("%")
            ? decimal(bare.substring(0, bare.length() - 1)).map(percent -> percent.movePointLeft(2))
            : decimal(bare))
        .map(BigDecimal::doubleValue);
  }

  /** Returns the number that the text spells, or else the text itself. */
  public static Object forJson(String text) {
    return decimal(text).<Object>map(number -> number).orElse(text);
  }

  /** Writes a value as it would be typed for this metric. */
  public static String text(double value, Metric metric) {
    return EstimateText.isPercent(metric) ? Figures.plain(100 * value) + "%" : Figures.plain(value);
  }

  /** Returns the refusal of a target that no rate can meet, most often for lack of its % sign. */
  public static BadInputException notARate(String target, String metric) {
    return new BadInputException(
        "--target " + target + ": " + metric + " is a rate, from 0 to 1. For a percentage, add %.");
  }
}
