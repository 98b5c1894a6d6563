package dev.azar.sim.study;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.sim.Estimate;
import dev.azar.sim.Experiment;
import dev.azar.sim.Job;
import dev.azar.sim.Result;
import java.util.Optional;

/**
 * What an {@link Optimization} found.
 *
 * @param answer empty if the search was interrupted before fresh seeds had measured one
 * @param values those of the answer, by setting; without an answer, the best so far, if there are
 *     any
 * @param trials all that were used
 * @param tried how many combinations of values were run
 * @param refusals for each combination that the pack or the scenario refused, the reason
 */
public record OptimizationResult(
    Verdict verdict,
    Optional<Answer> answer,
    ImmutableMap<String, String> values,
    long trials,
    int tried,
    ImmutableList<String> refusals) {
  /** How the search ended. */
  public enum Verdict {
    /** Fresh seeds confirm every target. */
    MET,
    /** Fresh seeds show that a target is missed, or cannot tell. */
    NEAREST,
    /** The work was stopped. */
    INTERRUPTED
  }

  /** Whether a setting moves the targets, when it alone is changed from the answer. */
  public enum Influence {
    /** It clearly moves one. */
    MATTERS,
    /** No clear change showed, and none can be as wide as a target's range. */
    LITTLE,
    /** The trials were too few or capped, or the other values were refused. */
    UNKNOWN
  }

  /**
   * The best values, as seeds that the search never saw measure them.
   *
   * @param job the job with those values, whose pack {@link dev.azar.data.pack.EditedPack} can save
   * @param conflicts sets of targets that no combination met together; a set of one was out of
   *     reach by itself
   */
  public record Answer(
      Job job,
      ImmutableList<Case> cases,
      ImmutableList<Outcome> outcomes,
      ImmutableList<ImmutableList<Outcome>> conflicts,
      ImmutableList<Effect> effects) {}

  /**
   * One confirming run.
   *
   * @param at the values at which the targets must hold, such as a bot; empty if there is only this
   *     case
   */
  public record Case(ImmutableMap<String, String> at, Experiment experiment, Result result) {}

  /**
   * How one target fared in one case.
   *
   * @param found empty if no trial measured the metric
   * @param verdict a gate's, except that it passes only if twice the interval lies within the band
   */
  public record Outcome(
      String metric,
      Band band,
      ImmutableMap<String, String> at,
      Optional<Estimate> found,
      Band.Verdict verdict) {}

  /**
   * What one setting does.
   *
   * @param before its value before the search, if it had one
   * @param largest present if it matters
   */
  public record Effect(
      String key, Optional<String> before, Influence influence, Optional<Shift> largest) {}

  /** What a target's metric becomes when one setting has this value instead of the answer's. */
  public record Shift(String value, Outcome target, Estimate found) {}
}
