package dev.azar.sim;

import dev.azar.data.Plugin;
import dev.azar.data.pack.PackType;
import java.util.Optional;

/**
 * A question for the simulator: options, metrics and one trial. Register it as a {@link Plugin},
 * and every command that runs trials can run it.
 *
 * <pre>{@code
 * public Trial prepare(DicePack pack, NoOptions options, Plan plan) {
 *   Metric six = plan.rate("six", "The die shows a six");
 *   return (number, seed, out) -> out.record(six, seed.draws().between(1, pack.sides()) == 6);
 * }
 * }</pre>
 *
 * @param <P> the pack
 * @param <O> a record of options; see {@link dev.azar.data.Options}
 */
public interface Scenario<P, O> extends Plugin {
  /** Returns the line that describes the scenario in {@code azar list}. */
  String summary();

  /** Returns the kind of pack that it needs, or {@link dev.azar.data.pack.NoPack#TYPE} for none. */
  PackType<P> packType();

  /** Returns the record type of its options. Every option must have a default. */
  Class<O> options();

  /** Returns how many trials a run makes by default. Choose as many as take a second or two. */
  default long defaultTrials() {
    return 100_000;
  }

  /**
   * Does the work that all trials share: it reads files, builds the rules and declares the metrics.
   * It is called once for an experiment.
   */
  Trial prepare(P pack, O options, Plan plan);

  /**
   * Returns what {@code azar exact} prints. Override it if there is more to show than the values
   * that {@link #prepare} states with {@link Plan#exact}.
   */
  default Optional<Analysis> analyze(P pack, O options) {
    return Optional.empty();
  }
}
