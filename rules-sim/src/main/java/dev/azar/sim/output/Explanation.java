package dev.azar.sim.output;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import dev.azar.sim.Estimate;
import dev.azar.sim.Lab;
import dev.azar.sim.Metric;
import java.util.Optional;

/**
 * How often each kind of event happened in a run, and what the first metric was in the trials with
 * it and without it. That shows association only. To find a cause, {@linkplain Lab#compare compare}
 * the scenario with a changed one. {@link TrialOutput#explain} asks for it.
 *
 * @param metric the scenario's first metric
 * @param trials how many trials it rests on
 * @param kinds the kinds that happened, sorted by name
 * @param never the kinds that the events' sealed families declare, but that no trial had
 */
public record Explanation(
    Metric metric, long trials, ImmutableList<Kind> kinds, ImmutableList<String> never) {
  /**
   * One kind of event.
   *
   * @param name as it is stored. One that another event wraps has a name such as {@code
   *     in-duel.fused}.
   * @param all for all seats together
   * @param seats by the number of the one seat that the event names, or else of the seat that acted
   */
  public record Kind(String name, Occurrence all, ImmutableSortedMap<Integer, Occurrence> seats) {}

  /**
   * How often something happened.
   *
   * @param total in the whole run
   * @param trials how many trials had it at least once
   * @param with the first metric in those trials; empty if none of them recorded it
   * @param without the first metric in the other trials; empty if none of them recorded it
   */
  public record Occurrence(
      long total,
      long trials,
      Estimate perTrial,
      Optional<Estimate> with,
      Optional<Estimate> without) {}

  /** Returns the kind with this name, if it happened. */
  public Optional<Kind> kind(String name) {
    return kinds.stream().filter(kind -> kind.name().equals(name)).findFirst();
  }
}
