package dev.azar.sim.internal.optimize;

import dev.azar.data.BadInputException;
import dev.azar.sim.Estimate;
import dev.azar.sim.Experiment;
import dev.azar.sim.Interval;
import dev.azar.sim.Metric;
import dev.azar.sim.internal.study.JobChange;
import dev.azar.sim.internal.study.TypedNumber;
import dev.azar.sim.study.Band;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One target in one case.
 *
 * @param least the band's lower end, which is infinite if the metric cannot pass it
 * @param most the same for the upper end
 * @param scale what counts as a miss of 1, so that targets in different units can be added up
 */
public record Goal(int inCase, String metric, Band band, double least, double most, double scale) {
  /**
   * The search aims this many scales inside the band, since an answer at its edge cannot be
   * confirmed.
   */
  private static final double INSET = 0.5;

  private static final double MISS_IF_UNMEASURED = 100;

  /** Reads the targets, and returns a goal for each in each case. */
  public static List<Goal> parse(List<String> targets, List<Experiment> cases) {
    if (targets.isEmpty()) {
      throw new BadInputException("--target: give at least one, such as win=45%..55%.");
    }
    return IntStream.range(0, cases.size())
        .boxed()
        .flatMap(i -> targets.stream().map(text -> parse(text, i, cases.get(i))))
        .toList();
  }

  private static Goal parse(String text, int inCase, Experiment experiment) {
    JobChange given = JobChange.parse("--target", text, "win=45%..55%");
    boolean rate = experiment.metric(given.key()).kind() == Metric.Kind.RATE;
    Band band;
    try {
      band = Band.parse(given.value());
    } catch (IllegalArgumentException e) {
      throw new BadInputException("--target " + text + ": " + e.getMessage(), e);
    }
    if (rate && (band.least() > 1 || (band.most() > 1 && Double.isFinite(band.most())))) {
      throw TypedNumber.notARate(text, given.key());
    }
    double width =
        rate ? Math.min(1, band.most()) - Math.max(0, band.least()) : band.most() - band.least();
    double end = Math.abs(Double.isFinite(band.least()) ? band.least() : band.most());
    boolean open = Double.isInfinite(band.most() - band.least());
    double usual = rate ? 0.05 : end > 0 ? end / 10 : 1;
    return new Goal(
        inCase,
        given.key(),
        band,
        rate && band.least() <= 0 ? Double.NEGATIVE_INFINITY : band.least(),
        rate && band.most() >= 1 ? Double.POSITIVE_INFINITY : band.most(),
        width <= 0 ? usual / 10 : open ? Math.min(usual, width / 2) : width / 2);
  }

  /**
   * Judges as a gate does, but it passes only with twice the interval. That is about four standard
   * errors, which holds over the many looks of a search.
   */
  public Band.Verdict judge(Optional<Estimate> found) {
    Band.Verdict plain = band.judge(found);
    return plain != Band.Verdict.PASS
            || (isClearlyAboveLeast(found.orElseThrow()) && isClearlyBelowMost(found.orElseThrow()))
        ? plain
        : Band.Verdict.UNDECIDED;
  }

  boolean isClearlyAboveLeast(Estimate found) {
    double low = found.possible().low();
    boolean count =
        low >= 0 && found.distribution().filter(all -> all.least().value() >= 0).isPresent();
    double wider =
        low - (found.value() - found.interval().map(Interval::low).orElse(found.value()));
    return (count ? Math.max(0, wider) : wider) >= least;
  }

  boolean isClearlyBelowMost(Estimate found) {
    return found.possible().high()
            + found.interval().map(Interval::high).orElse(found.value())
            - found.value()
        <= most;
  }

  /**
   * Returns whether a cap leaves open on which side of an end the value lies, which no more trials
   * would mend.
   */
  boolean isHiddenByCap(Estimate found) {
    return found.capped().any()
        && found.value() <= most
        && (found.value() + found.capped().above() > most
            || (found.value() < least && found.possible().high() >= least));
  }

  /** Returns how far a value lies inside the band. It is negative outside. */
  double slack(double value) {
    return Math.min(value - least, most - value);
  }

  /** Returns by how many scales a value misses the middle of the band. */
  double miss(double value) {
    return Math.max(0, INSET - slack(value) / scale);
  }

  double miss(Optional<Estimate> found) {
    return found
        .map(
            each ->
                miss(each.value())
                    + (isHiddenByCap(each) ? 1 + 4.0 * each.capped().trials() / each.n() : 0))
        .orElse(MISS_IF_UNMEASURED);
  }

  /** Returns a standard error in scales. A metric that has not varied yet may still do so. */
  double error(Estimate found) {
    return Math.max(found.noise() / 2 / scale, 1.0 / found.n());
  }
}
