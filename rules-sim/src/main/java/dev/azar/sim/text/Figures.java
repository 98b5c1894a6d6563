package dev.azar.sim.text;

import com.google.common.primitives.Ints;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * Writes numbers as text. It goes through decimals, because JDKs print the same double differently.
 */
public final class Figures {
  private static final MathContext FOR_PROGRAMS = new MathContext(10, RoundingMode.HALF_EVEN);

  private Figures() {}

  /** Writes a number for JSON or CSV, with ten significant digits and no exponent. */
  public static String plain(double value) {
    return new BigDecimal(value).round(FOR_PROGRAMS).stripTrailingZeros().toPlainString();
  }

  /** Writes a count with commas, as in 1,000,000. */
  public static String count(long value) {
    return fixed(BigDecimal.valueOf(value));
  }

  /** Writes a number with commas and this many decimals. */
  public static String fixed(double value, int decimals) {
    return fixed(new BigDecimal(value).setScale(decimals, RoundingMode.HALF_EVEN));
  }

  /** Writes a fraction as a percentage with this many decimals. */
  public static String percent(double fraction, int decimals) {
    return fixed(fraction * 100, decimals) + "%";
  }

  /**
   * Returns how many decimals, from 0 to 9, show two digits of a margin. It returns 2 if there is
   * no margin.
   */
  public static int decimalsFor(double margin) {
    return margin > 0
        ? Ints.constrainToRange(1 - (int) Math.floor(StrictMath.log10(margin)), 0, 9)
        : 2;
  }

  private static String fixed(BigDecimal value) {
    StringBuilder text = new StringBuilder(value.abs().toPlainString());
    int point = text.indexOf(".");
    for (int comma = (point < 0 ? text.length() : point) - 3; comma > 0; comma -= 3) {
      text.insert(comma, ',');
    }
    return (value.signum() < 0 ? "-" : "") + text;
  }
}
