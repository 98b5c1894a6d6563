package dev.azar.kernel;

import static dev.azar.kernel.BrokenLawException.same;
import static dev.azar.kernel.BrokenLawException.unless;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.math.LongMath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;

/** Runs a world once, and checks the laws on every state along the way. */
final class WorldChecker<U, S, C, E> {
  /** How many other commands are tried in the state where given commands end. */
  static final int PROBES = 24;

  private static final Rng.Label PROBE = Rng.label("kernel.probes");
  private static final Rng.Label TICKS = Rng.label("kernel.ticks");
  private static final long A_YEAR = 365L * 24 * 60 * 60 * 1000;

  /** Picks the next command. */
  interface CommandPicker<S, C> {
    World.Timed<C> next(int step, S state, long nowMillis);
  }

  /** The state that some commands lead to, with their events and any refusal. */
  private record RunResult<S, E>(S state, List<E> events, Optional<String> refusal) {}

  private final World<U, S, C, E> world;
  private final Machine<S, C, E> machine;
  private final Codec codec;
  private final Rng seed;
  private final Laws.Watcher watcher;
  private final List<World.Timed<String>> sent = new ArrayList<>();

  /** The time of the last accepted command, which is all that the state can know of the clock. */
  private long clock;

  WorldChecker(World<U, S, C, E> world, Codec codec, Rng seed, Laws.Watcher watcher) {
    this.world = world;
    this.machine = world.machine();
    this.codec = codec;
    this.seed = seed;
    this.watcher = watcher;
  }

  /**
   * Checks so many steps, and tries other commands too in the state before step {@code probeAt}.
   */
  Optional<WorldViolation> walk(
      U setup, int steps, OptionalInt probeAt, CommandPicker<S, C> picker) {
    try {
      S state = StepChecks.started(() -> world.start(setup, seed));
      long now = 0;
      while (sent.size() < steps) {
        World.Timed<C> next = picker.next(sent.size(), state, now);
        Step<S, E> step = checkedStep(state, next);
        checkNextWake(state);
        checkExtraTicks(state, next);
        if (probeAt.equals(OptionalInt.of(sent.size()))) {
          probe(state, now);
        }
        sent.add(new World.Timed<>(next.atMillis(), codec.write(next.command())));
        now = Math.max(now, next.atMillis());
        if (step instanceof Step.Accepted<S, E> accepted) {
          watcher.checked(next.command(), accepted.events());
          state = accepted.state();
          clock = Math.max(clock, next.atMillis());
        }
      }
      reloaded(state);
      checkNextWake(state);
      return Optional.empty();
    } catch (BrokenLawException broken) {
      return Optional.of(broken.inWorldAfter(sent));
    }
  }

  private void probe(S state, long now) {
    for (int i = 0; i < PROBES; i++) {
      World.Timed<C> other = world.sample(state, now, seed.fork(PROBE).fork(i));
      checkedStep(state, other);
      checkExtraTicks(state, other);
    }
  }

  private Step<S, E> checkedStep(S state, World.Timed<C> next) {
    S loaded = reloaded(state);
    StepChecks.reloaded(
        "command", next.command(), codec, text -> GameTypes.readCommand(world, codec, text));
    Step<S, E> step = pureStep(state, next.command(), next.atMillis());
    StepChecks.repeats(
        step,
        state,
        loaded,
        from -> machine.step(from, next.command(), next.atMillis()),
        () -> name(next.command(), next.atMillis()));
    return step;
  }

  private void checkNextWake(S state) {
    OptionalLong wake = machine.nextWake(state);
    long early = wake.isPresent() ? wake.getAsLong() - 1 : LongMath.saturatedAdd(clock, A_YEAR);
    if (early >= clock) {
      Step.Accepted<S, E> quiet = tick(state, early);
      unless(
          quiet.events().isEmpty() && machine.nextWake(quiet.state()).equals(wake),
          Law.WAKING,
          () ->
              "nextWake is "
                  + (wake.isPresent() ? wake.getAsLong() + " ms" : "empty")
                  + ", but a timer fires by "
                  + early
                  + " ms.");
    }
    if (wake.isPresent()) {
      long due = Math.max(clock, wake.getAsLong());
      unless(
          machine.nextWake(tick(state, due).state()).stream().allMatch(next -> next > due),
          Law.WAKING,
          () ->
              "After a tick at "
                  + due
                  + " ms, nextWake is no later, so a host would tick for ever.");
    }
  }

  /**
   * Checks that ticks change nothing, whether they come when a timer is due, at random, or just
   * before the command.
   */
  private void checkExtraTicks(S state, World.Timed<C> next) {
    long at = next.atMillis();
    if (at < clock) {
      return;
    }
    long between =
        clock
            + Long.remainderUnsigned(
                seed.fork(TICKS).fork(sent.size()).draws().nextLong(), at - clock + 1);
    long due = Math.min(at, Math.max(clock, machine.nextWake(state).orElse(clock)));
    RunResult<S, E> direct = runWithTicks(state, ImmutableSortedSet.of(), next);
    for (Set<Long> ticks :
        ImmutableList.of(ImmutableSortedSet.of(between), ImmutableSortedSet.of(between, due, at))) {
      unless(
          same(direct, runWithTicks(state, ticks, next)),
          Law.TICKING,
          () ->
              name(next.command(), at) + " gives another result after ticks at " + ticks + " ms.");
    }
  }

  /**
   * Sends the ticks, the command and one last tick. The last is needed because a refused command
   * fires no timers.
   */
  private RunResult<S, E> runWithTicks(S start, Set<Long> ticks, World.Timed<C> next) {
    List<E> events = new ArrayList<>();
    S state = start;
    for (long at : ticks) {
      state = taken(tick(state, at), events);
    }
    Step<S, E> step = pureStep(state, next.command(), next.atMillis());
    Optional<String> refusal = Optional.empty();
    if (step instanceof Step.Refused<S, E> refused) {
      refusal = Optional.of(refused.code());
    } else {
      state = taken(step.orThrow(), events);
    }
    return new RunResult<>(taken(tick(state, next.atMillis()), events), events, refusal);
  }

  private S taken(Step.Accepted<S, E> step, List<E> events) {
    events.addAll(step.events());
    return step.state();
  }

  private Step.Accepted<S, E> tick(S state, long at) {
    Step<S, E> step = pureStep(state, world.tick(), at);
    if (step instanceof Step.Refused<S, E> refused) {
      throw new BrokenLawException(
          Law.TICKING, "A tick at " + at + " ms is refused: " + refused.reason());
    }
    watcher.checked(world.tick(), step.orThrow().events());
    return step.orThrow();
  }

  private Step<S, E> pureStep(S state, C command, long at) {
    return StepChecks.pure(
        state, from -> machine.step(from, command, at), Law.REFUSAL, () -> name(command, at));
  }

  private S reloaded(S state) {
    return StepChecks.reloaded(
        "state", state, codec, text -> GameTypes.readState(world, codec, text));
  }

  private String name(C command, long at) {
    return codec.write(command) + " at " + at + " ms";
  }
}
