package dev.azar.kernel;

import java.util.List;

/**
 * Lets bots play a match through the same step function that people use.
 *
 * <pre>{@code
 * ChessState end = Playout.run(rules, start, seed, List.of(white, black), 1_000, Playout.unwatched());
 * }</pre>
 *
 * <p>Bots draw from a stream of their own, so changing a bot changes no draw of the game's.
 */
public final class Playout {
  private static final Rng.Label BOTS = Rng.label("kernel.bots");

  private Playout() {}

  /** Observes each step of a playout. */
  @FunctionalInterface
  public interface Watcher<S, A, E> {
    /** Called after the seat took the action, with the result. */
    void stepped(Seat seat, A action, Step.Accepted<S, E> step);
  }

  /** Returns a watcher that does nothing. */
  public static <S, A, E> Watcher<S, A, E> unwatched() {
    return (seat, action, step) -> {};
  }

  /**
   * Plays to the end or for {@code maxSteps}, and returns the last state. Of several seats that are
   * to act, the first listed goes first. Throws if a bot picks an illegal action.
   *
   * @param seed the match's seed
   * @param bots one for each seat
   */
  public static <S, A, E, V> S run(
      Rules<S, A, E, V> rules,
      S start,
      Rng seed,
      List<Bot<V, A>> bots,
      int maxSteps,
      Watcher<S, A, E> watcher) {
    Rng luck = botLuck(seed);
    S state = start;
    for (int steps = 0;
        steps < maxSteps && rules.turn(state) instanceof Turn.ToAct toAct;
        steps++) {
      Seat seat = toAct.seats().get(0);
      A action =
          bots.get(seat.number())
              .choose(rules.view(state, seat), rules.legal(state, seat), luck.fork(steps));
      Step.Accepted<S, E> step = rules.step(state, seat, action).orThrow();
      watcher.stepped(seat, action, step);
      state = step.state();
    }
    return state;
  }

  static Rng botLuck(Rng seed) {
    return seed.fork(BOTS);
  }
}
