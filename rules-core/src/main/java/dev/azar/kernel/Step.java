package dev.azar.kernel;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.function.Function;

/**
 * The result of an action or a command. It is either a new state with its events, or a refusal.
 *
 * <pre>{@code
 * if (rules.step(state, seat, action) instanceof Step.Accepted<Arena, ArenaEvent> accepted) {
 *   state = accepted.state();
 * }
 * }</pre>
 */
public sealed interface Step<S, E> {
  /** Returns an accepted step, with the state that the rule returns and the events that it adds. */
  static <S, E> Step<S, E> accepted(Function<ImmutableList.Builder<E>, S> rule) {
    ImmutableList.Builder<E> events = ImmutableList.builder();
    S state = rule.apply(events);
    return new Accepted<>(state, events.build());
  }

  /** Returns an accepted step with this state and these events. */
  static <S, E> Step<S, E> accepted(S state, List<? extends E> events) {
    return new Accepted<>(state, ImmutableList.copyOf(events));
  }

  /**
   * Returns a refusal. The code is for programs. The reason is a sentence for the player, and must
   * tell only what that seat may know.
   */
  static <S, E> Step<S, E> refused(String code, String reason) {
    return new Refused<>(code, reason);
  }

  /**
   * Returns the refusal for a seat that is not to act. Its code is {@code match.over} or {@code
   * match.not-your-turn} in every game.
   */
  static <S, E> Step<S, E> outOfTurn(Turn turn) {
    return turn instanceof Turn.Over
        ? refused("match.over", "The match is over.")
        : refused("match.not-your-turn", "It is not your turn.");
  }

  /**
   * Returns this step as an accepted one, and throws if it was refused. Use it when the action is
   * known to be legal.
   */
  Accepted<S, E> orThrow();

  /** The action took effect. */
  record Accepted<S, E>(S state, ImmutableList<E> events) implements Step<S, E> {
    @Override
    public Accepted<S, E> orThrow() {
      return this;
    }
  }

  /** The action was refused, and changed nothing. */
  record Refused<S, E>(String code, String reason) implements Step<S, E> {
    @Override
    public Accepted<S, E> orThrow() {
      throw new IllegalStateException("refused (" + code + "): " + reason);
    }

    /** Returns the same refusal as a step of an enclosing game, which has other types. */
    public <T, F> Step<T, F> passedOn() {
      return new Refused<>(code, reason);
    }
  }
}
