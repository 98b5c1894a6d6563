package dev.azar.sim;

import com.google.common.collect.ImmutableMap;
import dev.azar.data.pack.PackChoice;
import org.immutables.value.Value;

/**
 * A run as the user asked for it: all that decides what trial i gives.
 *
 * <pre>{@code
 * Job job = new Job.Builder().scenario("purgatory").putOptions("piece", "Nf7").build();
 * double wins = Experiment.prepare(job, System.err::println).run(100_000, 2).metric("win").value();
 * }</pre>
 */
@Value.Immutable
public interface Job {
  /** The scenario's name. */
  String scenario();

  /** The scenario's options by name, without dashes. */
  ImmutableMap<String, String> options();

  /** The pack. */
  @Value.Default
  default PackChoice pack() {
    return PackChoice.DEFAULT;
  }

  /** A whole number or any text. */
  @Value.Default
  default String seed() {
    return "1";
  }

  /**
   * Whether each {@link Cycle} keeps the order of its list, as trials did in release 0.1.0. Only
   * whole rounds are then a fair sample.
   */
  @Value.Default
  default boolean listOrder() {
    return false;
  }

  /** Builds a job; {@code from(job)} starts from another. */
  final class Builder extends ImmutableJob.Builder {
    /** Starts with nothing set. */
    public Builder() {}
  }
}
