package dev.azar.data.testkit;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.kernel.World;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * Arbitraries for a world's own properties.
 *
 * <pre>{@code
 * WorldArbitraries.states(new LimboWorld(pack), Arbitraries.just(new LimboSetup()), 200)
 * }</pre>
 *
 * <p>States are reached by commands from {@link World#sample}, so each is one that the world can
 * hold, shrunk or not.
 */
public final class WorldArbitraries {
  private static final Rng.Label SAMPLES = Rng.label("testkit.samples");

  private WorldArbitraries() {}

  /**
   * A state, with the way that the world came to it. {@code WorldReplay.of} makes its replay.
   *
   * @param commands refused ones too
   * @param events those of all the accepted commands
   */
  public record Run<U, S, C, E>(
      U setup,
      Rng seed,
      ImmutableList<World.Timed<C>> commands,
      ImmutableList<E> events,
      S state) {}

  /** The last states of {@link #runs}. */
  public static <U, S> Arbitrary<S> states(
      World<U, S, ?, ?> world, Arbitrary<U> setups, int maxSteps) {
    return runs(world, setups, maxSteps).map(Run::state);
  }

  /** Runs of 0 to {@code maxSteps} sampled commands. They shrink towards fewer commands. */
  public static <U, S, C, E> Arbitrary<Run<U, S, C, E>> runs(
      World<U, S, C, E> world, Arbitrary<U> setups, int maxSteps) {
    return Combinators.combine(setups, GameArbitraries.seeds(), Choices.upTo(maxSteps))
        .as((setup, seed, choices) -> run(world, setup, seed, choices));
  }

  /** A sample depends on its choice and not on its place, so it outlasts the loss of others. */
  private static <U, S, C, E> Run<U, S, C, E> run(
      World<U, S, C, E> world, U setup, Rng seed, List<Integer> choices) {
    ImmutableList.Builder<World.Timed<C>> commands = ImmutableList.builder();
    ImmutableList.Builder<E> events = ImmutableList.builder();
    S state = world.start(setup, seed);
    long now = 0;
    for (int choice : choices) {
      World.Timed<C> next = world.sample(state, now, seed.fork(SAMPLES).fork(choice));
      commands.add(next);
      now = Math.max(now, next.atMillis());
      if (world.machine().step(state, next.command(), next.atMillis())
          instanceof Step.Accepted<S, E> accepted) {
        state = accepted.state();
        events.addAll(accepted.events());
      }
    }
    return new Run<>(setup, seed, commands.build(), events.build(), state);
  }
}
