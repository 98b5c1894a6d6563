package dev.azar.kernel;

import java.util.List;
import java.util.Optional;

/**
 * The rules of a game with seats and turns. An instance is immutable, holds its pack and is safe to
 * share.
 *
 * @param <S> the state, secrets included
 * @param <A> an action
 * @param <E> an event
 * @param <V> what one seat may know of a state
 */
public interface Rules<S, A, E, V> {
  /** Returns the name and the version of these rules. */
  RulesId id();

  /** Returns the seats that are to act, or the outcome if the match is over. */
  Turn turn(S state);

  /**
   * Returns every action that {@link #step} accepts from this seat. The list is empty if the seat
   * is not to act.
   */
  List<A> legal(S state, Seat seat);

  /** Applies an action. A bad one is refused: it never throws and never changes the state. */
  Step<S, E> step(S state, Seat seat, A action);

  /** Returns what this seat may know of the state. A view must never hold an {@link Rng}. */
  V view(S state, Seat seat);

  /**
   * Returns the event as this seat may know it, or nothing if it may not know of it at all. The
   * result must never hold an {@link Rng}.
   */
  Optional<E> shown(E event, Seat seat);
}
