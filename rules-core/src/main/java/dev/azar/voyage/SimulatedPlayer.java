package dev.azar.voyage;

import dev.azar.fishing.Hand;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;

/**
 * Plays a live voyage as a {@link PlayerKind} would, through {@link LiveVoyageRules#step}. It
 * follows the story, buys what it can afford, and then fishes where fish pay best. It is mutable,
 * so keep it to one thread.
 *
 * <pre>{@code
 * SimulatedPlayer player = new SimulatedPlayer(rules, kind, start, seed, (at, command, step) -> {});
 * player.play(morning, morning + kind.minutes() * 60_000L);
 * long coins = player.state().coins();
 * }</pre>
 */
public final class SimulatedPlayer {
  private static final Rng.Label PRESSES = Rng.label("voyage.presses");
  private static final LiveVoyageCommand TICK = new LiveVoyageCommand.Tick();
  private static final LiveVoyageCommand PRESS = new LiveVoyageCommand.Press();

  /** Is told of each command that the player sends. All are accepted. */
  @FunctionalInterface
  public interface Watcher {
    /** Takes one step, and the time at which it was made. */
    void stepped(
        long atMillis, LiveVoyageCommand command, Step.Accepted<LiveVoyage, LiveVoyageEvent> step);
  }

  private final LiveVoyageRules rules;
  private final PlayerKind kind;
  private final Hand hand;
  private final VoyagePlanner planner;
  private final Rng presses;
  private final Watcher watcher;
  private LiveVoyage state;

  /** A player who goes on from this state. The seed decides only how their presses stray. */
  public SimulatedPlayer(
      LiveVoyageRules rules, PlayerKind kind, LiveVoyage start, Rng seed, Watcher watcher) {
    this.rules = rules;
    this.kind = kind;
    this.hand = Hand.withTiming(kind.timing());
    this.planner = new VoyagePlanner(rules, kind.spendPercent());
    this.presses = seed.fork(PRESSES);
    this.watcher = watcher;
    this.state = start;
  }

  /** Returns their voyage as it stands. */
  public LiveVoyage state() {
    return state;
  }

  /** Plays one sitting. A cast or a crossing that is under way at its end is seen through. */
  public void play(long fromMillis, long untilMillis) {
    seeThrough();
    for (long now = Math.max(fromMillis, state.nowMillis()) + kind.pauseMillis();
        now < untilMillis;
        now = state.nowMillis() + kind.pauseMillis()) {
      send(planner.next(state), now);
      seeThrough();
    }
  }

  private void seeThrough() {
    if (state.task() instanceof VoyageTask.LineOut
        || state.task() instanceof VoyageTask.UnderSail) {
      send(TICK, rules.nextWake(state).orElseThrow());
    }
    Draws draws = presses.fork(state.voyage().angler().casts()).draws();
    while (state.task() instanceof VoyageTask.FishOn fight) {
      send(PRESS, Math.max(state.nowMillis(), hand.nextPressMillis(fight.dial(), draws)));
    }
  }

  private void send(LiveVoyageCommand command, long atMillis) {
    Step.Accepted<LiveVoyage, LiveVoyageEvent> step =
        rules.step(state, command, atMillis).orThrow();
    state = step.state();
    watcher.stepped(atMillis, command, step);
  }
}
