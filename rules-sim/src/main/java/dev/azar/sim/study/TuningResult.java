package dev.azar.sim.study;

import com.google.common.collect.ImmutableMap;
import dev.azar.sim.Estimate;
import dev.azar.sim.Experiment;
import dev.azar.sim.Result;
import java.util.Optional;

/**
 * What a {@link Tuning} found.
 *
 * @param answer empty if no value reached the target, or the search was interrupted. It is only a
 *     guess if the verdict is undecided.
 * @param probes the estimate at each value that was tried, from the lowest value
 * @param crossings how often the first scan passed from one side of the target to the other
 */
public record TuningResult(
    TuneVerdict verdict,
    Optional<Answer> answer,
    ImmutableMap<String, Estimate> probes,
    int crossings) {
  /**
   * The best value, and its run on seeds that the search never saw.
   *
   * @param confirmed the target's metric in that run
   */
  public record Answer(String value, Experiment experiment, Result result, Estimate confirmed) {}
}
