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
  /** One line for {@code azar list}. */
  String summary();

  /** The kind of pack, or {@link dev.azar.data.pack.NoPack#TYPE}. */
  PackType<P> packType();

  /** The options. All must have defaults. */
  Class<O> options();

  /** How many trials a run makes unless told: as many as take a second or two. */
  default long defaultTrials() {
    return 100_000;
  }

  /** Does all that trials share, once: reads files, builds the rules, and declares the metrics. */
  Trial prepare(P pack, O options, Plan plan);

  /**
   * What {@code azar exact} prints, where it has more to say than the values that {@link #prepare}
   * states with {@link Plan#exact}.
   */
  default Optional<Analysis> analyze(P pack, O options) {
    return Optional.empty();
  }
}
