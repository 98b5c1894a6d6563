package dev.azar.kernel;

import java.util.List;
import java.util.Optional;

/**
 * Checks {@link Law#OF_WORLDS} on each state of a run.
 *
 * <pre>{@code
 * Optional<WorldViolation> broken = WorldLaws.of(world, Json.codec()).checkRandomRun(setup, Rng.of(1), 200);
 * }</pre>
 *
 * <p>A check depends only on the setup, the seed and the commands, so a violation can be repeated.
 */
public final class WorldLaws<U, C> {
  private static final Rng.Label SAMPLES = Rng.label("kernel.samples");

  private final World<U, ?, C, ?> world;
  private final Codec codec;

  private WorldLaws(World<U, ?, C, ?> world, Codec codec) {
    this.world = world;
    this.codec = codec;
  }

  /** The laws of a world, with the codec that saves its states and commands. */
  public static <U, C> WorldLaws<U, C> of(World<U, ?, C, ?> world, Codec codec) {
    return new WorldLaws<>(world, codec);
  }

  /** Checks a run of so many commands, from the world's own {@link World#sample}. */
  public Optional<WorldViolation> checkRandomRun(U setup, Rng seed, int steps) {
    return sampled(world, setup, seed, steps);
  }

  /** Checks the run that these commands make, accepted or not. */
  public Optional<WorldViolation> check(U setup, Rng seed, List<World.Timed<C>> commands) {
    return new WorldWalk<>(world, codec, seed)
        .walk(setup, commands.size(), (step, state, now) -> commands.get(step));
  }

  /** Checks the run of a replay. The digests play no part. */
  public Optional<WorldViolation> check(WorldReplay replay) {
    return check(
        GameTypes.readSetup(world, codec, replay.setup()),
        replay.seed(),
        replay.steps().stream()
            .map(
                step ->
                    new World.Timed<C>(
                        step.atMillis(), GameTypes.readCommand(world, codec, step.command())))
            .toList());
  }

  private <S> Optional<WorldViolation> sampled(
      World<U, S, C, ?> typed, U setup, Rng seed, int steps) {
    return new WorldWalk<>(typed, codec, seed)
        .walk(
            setup,
            steps,
            (step, state, now) -> typed.sample(state, now, seed.fork(SAMPLES).fork(step)));
  }
}
