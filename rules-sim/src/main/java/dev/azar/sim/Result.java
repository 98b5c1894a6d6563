package dev.azar.sim;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import dev.azar.data.BadInputException;
import dev.azar.data.pack.PackRef;
import dev.azar.kernel.Names;
import dev.azar.sim.output.Explanation;
import dev.azar.sim.output.TrialOutput;
import java.util.Optional;
import org.immutables.value.Value;

/** The estimates that a run gave. A metric or a group that no trial recorded is left out. */
@Value.Immutable
public interface Result {
  /**
   * The chance of being done against what has been spent, as {@link Plan#curve} declares it.
   *
   * @param metric the name of the mean that counts a trial's steps
   */
  record Curve(String metric, String across, long each, ImmutableSortedMap<Long, Double> exact) {}

  /** Returns the scenario's name. */
  String scenario();

  /** Returns the seed, as it was given. */
  String seed();

  /** Returns the name, hash and overrides of the pack. */
  PackRef pack();

  /**
   * Returns the folder that the pack was read from, as it was given. It is empty for an embedded
   * pack.
   */
  @Value.Default
  default Optional<String> packFolder() {
    return Optional.empty();
  }

  /** Returns how many trials were run. */
  long trials();

  /** Returns who played. */
  @Value.Default
  default Lineup lineup() {
    return Lineup.NONE;
  }

  /** Returns counts about the input, such as {@code starts}. */
  ImmutableMap<String, Long> facts();

  /** Returns the options that were given, and what the scenario said with {@link Plan#input}. */
  @Value.Default
  default ImmutableMap<String, String> inputs() {
    return ImmutableMap.of();
  }

  /** Returns the estimates of the whole run, by the metric's name. */
  ImmutableMap<String, Estimate> metrics();

  /** Returns the estimates of each group, by the group's name and then the metric's. */
  ImmutableMap<String, ImmutableMap<String, Estimate>> groups();

  /** Returns the course of each series over time, by its name. Most scenarios have none. */
  @Value.Default
  default ImmutableMap<String, Trajectory> series() {
    return ImmutableMap.of();
  }

  /** Returns the curves that a report draws. Most scenarios have none. */
  @Value.Default
  default ImmutableList<Curve> curves() {
    return ImmutableList.of();
  }

  /** Returns what the run's events came to, if {@link TrialOutput#explain} asked for that. */
  @Value.Default
  default Optional<Explanation> explanation() {
    return Optional.empty();
  }

  /**
   * Returns the estimate of a metric ({@code win}), or of one within a group ({@code queen/win}).
   */
  default Optional<Estimate> find(String name) {
    int slash = name.lastIndexOf('/');
    return slash < 0 || metrics().containsKey(name)
        ? Optional.ofNullable(metrics().get(name))
        : Optional.ofNullable(groups().get(name.substring(0, slash)))
            .map(row -> row.get(name.substring(slash + 1)));
  }

  /**
   * Returns the estimate with this name. If there is none, it throws a {@link BadInputException}
   * that suggests the nearest name.
   */
  default Estimate metric(String name) {
    Estimate estimate = find(name).orElse(null);
    if (estimate == null) {
      throw new BadInputException(
          scenario()
              + " has no metric \""
              + name
              + "\"."
              + Names.didYouMean(name, metrics().keySet()));
    }
    return estimate;
  }
}
