package dev.azar.sim.study;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.sim.Estimate;
import dev.azar.sim.Job;
import dev.azar.sim.Result;
import java.util.Optional;

/** What a {@link Gate} found, in the order of its file. */
public record GateResult(ImmutableList<CheckRun> checks) {
  /**
   * The run of one check.
   *
   * @param expectations those of the whole run first, and then those of groups
   */
  public record CheckRun(
      String title, Job job, Result result, ImmutableList<Expectation> expectations) {}

  /**
   * Where one metric was expected, and what the run found for it.
   *
   * @param found empty if no trial measured the metric
   */
  public record Expectation(String metric, Band band, Optional<Estimate> found) {
    /** Judges the estimate against the band. */
    public Band.Verdict verdict() {
      return band.judge(found);
    }

    /** Returns whether it is undecided because of a cap, which more trials would not mend. */
    public boolean isHiddenByCap() {
      return verdict() == Band.Verdict.UNDECIDED
          && found.filter(each -> each.capped().above() > each.margin()).isPresent();
    }
  }

  /** Returns the expectations of all the checks. */
  public ImmutableList<Expectation> expectations() {
    return checks.stream()
        .flatMap(check -> check.expectations().stream())
        .collect(toImmutableList());
  }

  /** Returns whether every expectation passes. One that is undecided does not. */
  public boolean passes() {
    return count(Band.Verdict.FAIL) + count(Band.Verdict.UNDECIDED) == 0;
  }

  /** Counts the expectations that have this verdict. */
  public long count(Band.Verdict verdict) {
    return expectations().stream().filter(expectation -> expectation.verdict() == verdict).count();
  }
}
