package dev.azar.sim;

import com.google.common.collect.ImmutableMap;
import dev.azar.data.pack.PackChoice;
import org.immutables.value.Value;

/**
 * Describes a run as the user asked for it. A job decides what each trial gives.
 *
 * <pre>{@code
 * Job job = new Job.Builder().scenario("purgatory").putOptions("piece", "Nf7").build();
 * double wins = Experiment.prepare(job, System.err::println).run(100_000, 2).metric("win").value();
 * }</pre>
 */
@Value.Immutable
public interface Job {
  /** Returns the scenario's name. */
  String scenario();

  /** Returns the scenario's options, by their names without the leading dashes. */
  ImmutableMap<String, String> options();

  /** Returns which pack to load, and the overrides of its values. */
  @Value.Default
  default PackChoice pack() {
    return PackChoice.DEFAULT;
  }

  /** Returns the seed, which is a whole number or any text. */
  @Value.Default
  default String seed() {
    return "1";
  }

  /**
   * Returns whether each {@link Cycle} keeps the order of its list, as trials did in release 0.1.0.
   * Only whole rounds are then a fair sample.
   */
  @Value.Default
  default boolean listOrder() {
    return false;
  }

  /** Builds a job. Use {@code from(job)} to start from another. */
  final class Builder extends ImmutableJob.Builder {
    /** Starts with nothing set. */
    public Builder() {}
  }
}
