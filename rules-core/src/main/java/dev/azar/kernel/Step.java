package dev.azar.kernel;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.function.Function;

/**
 * What an action or a command led to: a new state with its events, or a refusal.
 *
 * <pre>{@code
 * if (rules.step(state, seat, action) instanceof Step.Accepted<Arena, ArenaEvent> accepted) {
 *   state = accepted.state();
 * }
 * }</pre>
 */
public sealed interface Step<S, E> {
  /** Accepts, with the state that the rule returns and the events that it adds on the way. */
  static <S, E> Step<S, E> accepted(Function<ImmutableList.Builder<E>, S> rule) {
    ImmutableList.Builder<E> events = ImmutableList.builder();
    S state = rule.apply(events);
    return new Accepted<>(state, events.build());
  }

  /** Accepts, with this state and these events. */
  static <S, E> Step<S, E> accepted(S state, List<? extends E> events) {
    return new Accepted<>(state, ImmutableList.copyOf(events));
  }

  /** Refuses, with a code for programs and a sentence that tells only what the seat may know. */
  static <S, E> Step<S, E> refused(String code, String reason) {
    return new Refused<>(code, reason);
  }

  /**
   * The refusal that every game gives a seat which is not to act: {@code match.over} or {@code
   * match.not-your-turn}.
   */
  static <S, E> Step<S, E> outOfTurn(Turn turn) {
    return turn instanceof Turn.Over
        ? refused("match.over", "The match is over.")
        : refused("match.not-your-turn", "It is not your turn.");
  }

  /** This step, for a caller who knows the action to be legal; a refusal is then a bug. */
  Accepted<S, E> orThrow();

  /** The action took effect. */
  record Accepted<S, E>(S state, ImmutableList<E> events) implements Step<S, E> {
    @Override
    public Accepted<S, E> orThrow() {
      return this;
    }
  }

  /** The action changed nothing. */
  record Refused<S, E>(String code, String reason) implements Step<S, E> {
    @Override
    public Accepted<S, E> orThrow() {
      throw new IllegalStateException("refused (" + code + "): " + reason);
    }

    /** The same refusal, as a step of the game that this one is nested in. */
    public <T, F> Step<T, F> passedOn() {
      return new Refused<>(code, reason);
    }
  }
}
