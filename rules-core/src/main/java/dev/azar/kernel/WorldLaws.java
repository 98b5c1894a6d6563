package dev.azar.kernel;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Checks {@link Law#OF_WORLDS} on each state of a run.
 *
 * <pre>{@code
 * Optional<WorldViolation> broken = WorldLaws.of(world, Json.codec()).checkRandomRun(setup, Rng.of(1), 200);
 * }</pre>
 *
 * <p>A check depends only on the setup, the seed and the commands, so the commands of a violation
 * in a random run bring it about again.
 */
public final class WorldLaws<U, C> {
  private static final Rng.Label SAMPLES = Rng.label("kernel.samples");

  private final World<U, ?, C, ?> world;
  private final Codec codec;
  private final Laws.Watcher watcher;

  private WorldLaws(World<U, ?, C, ?> world, Codec codec, Laws.Watcher watcher) {
    this.world = world;
    this.codec = codec;
    this.watcher = watcher;
  }

  /** Returns a checker for a world. The codec is the one that saves its states and commands. */
  public static <U, C> WorldLaws<U, C> of(World<U, ?, C, ?> world, Codec codec) {
    return new WorldLaws<>(world, codec, (command, events) -> {});
  }

  /** Returns the same laws, with a watcher that is told of each accepted command and its events. */
  public WorldLaws<U, C> watchedBy(Laws.Watcher watcher) {
    return new WorldLaws<>(world, codec, watcher);
  }

  /** Checks a run of {@code steps} commands, which {@link World#sample} draws. */
  public Optional<WorldViolation> checkRandomRun(U setup, Rng seed, int steps) {
    return walk(world, setup, seed, ImmutableList.of(), steps, OptionalInt.empty());
  }

  /**
   * Checks the run that these commands make, whether they are accepted or not, and then the command
   * that a random run would send next, and 24 others in its place. A violation omits the command
   * that broke the law, since a replay could not record it, so those extra commands are what finds
   * the fault again.
   */
  public Optional<WorldViolation> check(U setup, Rng seed, List<World.Timed<C>> commands) {
    return walk(world, setup, seed, commands, commands.size() + 1, OptionalInt.of(commands.size()));
  }

  /** Checks the run of a replay in the same way. The recorded digests are ignored. */
  public Optional<WorldViolation> check(WorldReplay replay) {
    return new WorldLaws<>(world.withInputs(replay.recordedInputs()), codec, watcher)
        .check(replay.setupFor(world, codec), replay.seed(), replay.commandsFor(world, codec));
  }

  /**
   * Returns a violation of the same law with as few commands as a bounded search can find. {@link
   * #check} finds it again from those commands.
   */
  public WorldViolation shrink(U setup, Rng seed, WorldViolation found) {
    return new RunShrinker(stored -> check(setup, seed, Lists.transform(stored, this::read)), found)
        .shortest();
  }

  private World.Timed<C> read(World.Timed<String> stored) {
    return new World.Timed<>(
        stored.atMillis(), GameTypes.readCommand(world, codec, stored.command()));
  }

  private <S> Optional<WorldViolation> walk(
      World<U, S, C, ?> typed,
      U setup,
      Rng seed,
      List<World.Timed<C>> given,
      int steps,
      OptionalInt probeAt) {
    return new WorldChecker<>(typed, codec, seed, watcher)
        .walk(
            setup,
            steps,
            probeAt,
            (step, state, now) ->
                step < given.size()
                    ? given.get(step)
                    : typed.sample(state, now, seed.fork(SAMPLES).fork(step)));
  }
}
