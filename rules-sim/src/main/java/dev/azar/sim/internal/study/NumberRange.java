package dev.azar.sim.internal.study;

import dev.azar.data.BadInputException;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Evenly spaced numbers, written {@code a..b} or {@code a..b:step}. They are kept as decimals, so
 * that no value drifts.
 *
 * @param step without one, a unit of the last decimal place that the ends have
 * @param inPercent whether every number has a percent sign, as in {@code 0.5%..2%}
 */
public record NumberRange(
    BigDecimal from, BigDecimal to, BigDecimal step, boolean stepWasGiven, boolean inPercent) {
  private static final Pattern SHAPE =
      Pattern.compile("([-+ .0-9]*[0-9] *(?:% *)?)\\.\\.([^:/,]*)(?::(.*))?");

  /**
   * Returns nothing if the value is not written as a range. Throws a {@link BadInputException} if
   * it is a faulty range.
   */
  public static Optional<NumberRange> parse(JobChange setting) {
    Matcher parts = SHAPE.matcher(setting.value());
    if (!parts.matches()) {
      return Optional.empty();
    }
    boolean inPercent = setting.value().contains("%");
    if (inPercent
        && Stream.of(parts.group(1), parts.group(2), parts.group(3))
            .anyMatch(part -> part != null && !part.strip().endsWith("%"))) {
      throw fault(setting, "give each of its numbers a percent sign, or none of them.");
    }
    Function<String, BigDecimal> number =
        text ->
            TypedNumber.decimal(text.replaceFirst("% *$", ""))
                .orElseThrow(() -> fault(setting, "\"" + text + "\" is not a number."));
    BigDecimal from = number.apply(parts.group(1));
    BigDecimal to = number.apply(parts.group(2));
    Optional<BigDecimal> step = Optional.ofNullable(parts.group(3)).map(number);
    if (from.compareTo(to) > 0) {
      throw fault(setting, "the range runs backwards. Put the smaller number first.");
    }
    if (step.isPresent() && step.get().signum() <= 0) {
      throw fault(setting, "the step must be above 0.");
    }
    return Optional.of(
        new NumberRange(
            from,
            to,
            step.orElse(BigDecimal.ONE.movePointLeft(Math.max(from.scale(), to.scale()))),
            step.isPresent(),
            inPercent));
  }

  public long size() {
    return to.subtract(from)
            .divideToIntegralValue(step)
            .min(BigDecimal.valueOf(Long.MAX_VALUE / 16))
            .longValue()
        + 1;
  }

  public String value(long index) {
    return from.add(step.multiply(BigDecimal.valueOf(index))).stripTrailingZeros().toPlainString()
        + (inPercent ? "%" : "");
  }

  /**
   * Returns the same range in 1,000 to 10,000 steps of a power of ten, unless its steps are finer
   * already.
   */
  public NumberRange finer() {
    BigDecimal length = to.subtract(from);
    return new NumberRange(
        from,
        to,
        step.min(BigDecimal.ONE.scaleByPowerOfTen(length.precision() - length.scale() - 4)),
        false,
        inPercent);
  }

  private static BadInputException fault(JobChange setting, String cause) {
    return new BadInputException(setting.option() + " " + setting + ": " + cause);
  }
}
