package dev.azar.sim.study;

import static com.google.common.base.Preconditions.checkArgument;

import dev.azar.kernel.AsText;
import dev.azar.sim.Estimate;
import dev.azar.sim.internal.study.TypedNumber;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a gate expects a metric: {@code 40%..60%}, {@code at least 5} or {@code at most 1%}. An
 * open end is infinite.
 */
@AsText
public record Band(String text, double least, double most) {
  private static final Pattern BETWEEN = Pattern.compile("(.*?)(?:\\.\\.| to )(.*)");
  private static final Pattern AT_LEAST = Pattern.compile("(?i)(?:at least|>=)(.+)");
  private static final Pattern AT_MOST = Pattern.compile("(?i)(?:at most|<=)(.+)");

  /** Whether an interval lies inside the band, outside it, or across one of its ends. */
  public enum Verdict {
    PASS,
    FAIL,
    UNDECIDED
  }

  /** Reads a band; an {@link IllegalArgumentException} says what is wrong with the text. */
  public static Band parse(String text) {
    Matcher between =
        BETWEEN.matcher(
            AT_MOST.matcher(AT_LEAST.matcher(text).replaceFirst("$1..")).replaceFirst("..$1"));
    checkArgument(
        between.matches() && !(between.group(1) + between.group(2)).isBlank(),
        "\"%s\" is no range. Write it as 40%..60%, at least 5 or at most 1%.",
        text);
    Band band =
        new Band(
            text,
            end(between.group(1), Double.NEGATIVE_INFINITY),
            end(between.group(2), Double.POSITIVE_INFINITY));
    checkArgument(
        band.least <= band.most, "\"%s\" runs backwards. Put the smaller number first.", text);
    return band;
  }

  /** It passes if all that the value may be is inside, and fails if all of that is outside. */
  public Verdict judge(Optional<Estimate> estimate) {
    return estimate
        .filter(found -> found.interval().isPresent())
        .map(Estimate::possible)
        .map(
            range ->
                range.high() < least || range.low() > most
                    ? Verdict.FAIL
                    : range.low() >= least && range.high() <= most
                        ? Verdict.PASS
                        : Verdict.UNDECIDED)
        .orElse(Verdict.UNDECIDED);
  }

  @Override
  public String toString() {
    return text;
  }

  private static double end(String text, double open) {
    return text.isBlank()
        ? open
        : TypedNumber.parse(text)
            .orElseThrow(
                () -> new IllegalArgumentException("\"" + text.strip() + "\" is not a number."));
  }
}
