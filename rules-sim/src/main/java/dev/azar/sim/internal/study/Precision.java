package dev.azar.sim.internal.study;

import dev.azar.data.BadInputException;
import dev.azar.sim.Estimate;
import dev.azar.sim.Metric;
import dev.azar.sim.Result;
import dev.azar.sim.internal.stats.Estimator;
import dev.azar.sim.text.Figures;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Says how narrow an interval must be for {@code --until} to end a run. It never asks whether an
 * interval holds some value, because that would bias the run.
 *
 * @param metric if empty, the first metric; and if that is a rate, every rate
 */
public record Precision(Optional<String> metric, double margin) {
  /** In an ASCII locale the JVM reads ± as replacement characters. */
  private static final Pattern PLUS_MINUS = Pattern.compile("^\\s*(±|\\x{FFFD}+|\\+/?-)");

  public static Precision parse(String text) {
    int equals = text.lastIndexOf('=');
    double margin =
        TypedNumber.parse(PLUS_MINUS.matcher(text.substring(equals + 1)).replaceFirst(""))
            .filter(value -> value > 0)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "--until "
                            + text
                            + ": expected a margin above 0, such as ±0.5%, 0.005 or turns=0.1."));
    return new Precision(
        equals < 0 ? Optional.empty() : Optional.of(text.substring(0, equals).strip()), margin);
  }

  /** Returns whether every watched interval is narrow enough, and rests on enough events. */
  public boolean isMet(Result result) {
    List<Estimate> watched = watchedIn(result);
    return !watched.isEmpty() && watched.stream().allMatch(this::isNarrow);
  }

  /** Returns whether a watched metric has too few events, so that no margin would end the run. */
  public boolean lacksEvents(Result result) {
    return watchedIn(result).stream().anyMatch(Estimate::tooFewEvents);
  }

  @Override
  public String toString() {
    return metric.map(name -> name + "=").orElse("") + Figures.plain(margin);
  }

  private List<Estimate> watchedIn(Result result) {
    if (metric.isPresent()) {
      return result.find(metric.get()).stream().toList();
    }
    List<Estimate> all = result.metrics().values().asList();
    return all.isEmpty() || isRate(all.get(0))
        ? all.stream().filter(Precision::isRate).toList()
        : all.subList(0, 1);
  }

  private boolean isNarrow(Estimate estimate) {
    // The difference of two sides that always agreed has no width, but they may yet disagree.
    double doubt =
        estimate.margin() > 0 ? estimate.margin() : Estimator.RULE_OF_THREE / estimate.n();
    return estimate.interval().isPresent() && !estimate.tooFewEvents() && doubt <= margin;
  }

  private static boolean isRate(Estimate estimate) {
    return estimate.metric().kind() == Metric.Kind.RATE;
  }
}
