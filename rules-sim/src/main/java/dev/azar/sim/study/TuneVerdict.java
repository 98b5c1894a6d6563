package dev.azar.sim.study;

import static java.util.Objects.requireNonNull;

import dev.azar.sim.Estimate;
import dev.azar.sim.Interval;
import dev.azar.sim.internal.study.TargetSearch;
import java.util.Optional;

/** What a search for a target has shown. */
public enum TuneVerdict {
  /** The best value meets the target, as nearly as the trials can tell. */
  MET,
  /** The metric passes the target between two neighbouring values. */
  NEAREST,
  /** No value that was tried reaches the target. */
  OUT_OF_RANGE,
  /** Capped trials or too few events hide the answer. */
  UNDECIDED,
  /** The search was stopped before it had an answer. */
  INTERRUPTED;

  /**
   * Judges a search that ran to its end.
   *
   * @param confirmed the best value's estimate on fresh seeds; empty if there was no best value
   */
  static TuneVerdict of(TargetSearch.Found search, Optional<Estimate> confirmed, double target) {
    if (confirmed.isEmpty()) {
      return search.probes().values().stream().anyMatch(probe -> mayHide(probe, target))
          ? UNDECIDED
          : OUT_OF_RANGE;
    }
    Estimate fresh = confirmed.get();
    if (isOpen(fresh)) {
      return UNDECIDED;
    }
    long best = search.best().orElseThrow();
    Estimate searched = requireNonNull(search.probes().get(best));
    if (!TargetSearch.isClearOf(fresh, target)
        && Math.abs(side(fresh, target) + side(searched, target)) < 2) {
      return fresh.tooFewEvents() && fresh.value() != target ? UNDECIDED : MET;
    }
    return search.probes().values().stream().anyMatch(probe -> mayHide(probe, target))
        ? UNDECIDED
        : NEAREST;
  }

  /** Whether the value that gave this estimate may meet the target without showing it. */
  private static boolean mayHide(Estimate estimate, double target) {
    return isOpen(estimate) && estimate.possible().contains(target);
  }

  /** A rate with a few capped trials is not open: they hide less than chance does. */
  private static boolean isOpen(Estimate estimate) {
    Interval possible = estimate.possible();
    return estimate.capped().above() > estimate.margin()
        || (estimate.tooFewEvents() && Double.isInfinite(possible.high() - possible.low()));
  }

  /** 1 if the whole interval is above the target, -1 if it is below, and else 0. */
  private static int side(Estimate estimate, double target) {
    return estimate.possible().contains(target) ? 0 : estimate.value() > target ? 1 : -1;
  }
}
