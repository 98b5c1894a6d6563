package dev.azar.kernel;

import java.util.List;
import java.util.Optional;

/**
 * A game of seats and turns. An instance is immutable, holds its pack and is safe to share.
 *
 * @param <S> the state, secrets included
 * @param <A> an action
 * @param <E> an event
 * @param <V> what one seat may know of a state
 */
public interface Rules<S, A, E, V> {
  /** The name and the rules version. */
  RulesId id();

  /** Who is to act, or the outcome. */
  Turn turn(S state);

  /** Every action that {@link #step} accepts from this seat; none if it is not to act. */
  List<A> legal(S state, Seat seat);

  /** Applies an action. A bad one is refused: it never throws and never changes the state. */
  Step<S, E> step(S state, Seat seat, A action);

  /** What this seat may know. */
  V view(S state, Seat seat);

  /** The event as this seat may know it, if it may know of it at all. */
  Optional<E> shown(E event, Seat seat);
}
