package dev.azar.kernel;

import java.util.OptionalLong;

/**
 * The rules of a world that commands and the clock drive. An instance is immutable and safe to
 * share.
 *
 * <p>Time is an argument, in milliseconds since 1970 in UTC. A step first fires the timers that are
 * due, in time order and each stamped with its due time, so extra ticks change nothing.
 *
 * @param <S> the state
 * @param <C> a command
 * @param <E> an event
 */
public interface Machine<S, C, E> {
  /** Returns the name and the version of these rules. */
  RulesId id();

  /** Applies a command. A bad one is refused: it never throws and never changes the state. */
  Step<S, E> step(S state, C command, long nowMillis);

  /**
   * Returns when the next timer is due, which is when the host should tick. It is empty if no timer
   * is set.
   */
  OptionalLong nextWake(S state);
}
