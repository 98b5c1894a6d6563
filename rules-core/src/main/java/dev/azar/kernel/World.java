package dev.azar.kernel;

import java.util.List;
import java.util.Optional;

/**
 * All that a general tool needs beside the {@link Machine}, as a {@link Game} is to its rules.
 * Implement it in a class that names all four types.
 *
 * @param <U> the setup, a record that replays store
 * @param <S> the state
 * @param <C> a command
 * @param <E> an event
 */
public interface World<U, S, C, E> {
  /** A command and when it arrives. */
  record Timed<C>(long atMillis, C command) {}

  /** The machine. */
  Machine<S, C, E> machine();

  /** The first state, at time 0. */
  S start(U setup, Rng seed);

  /** The command that only lets time pass. */
  C tick();

  /** A command that might come next, good or bad, no earlier than now. The laws run on these. */
  Timed<C> sample(S state, long nowMillis, Rng rng);

  /**
   * The world that verifies a replay of an earlier rules version. Override it if a fix would make
   * such replays differ. The result keeps the old fault, so it must never serve live commands.
   */
  default World<U, S, C, E> forReplayOf(int rulesVersion) {
    return this;
  }

  /**
   * Returns the world that takes these inputs, as it does while a replay is recorded or run again.
   * Override it if a step depends on something that a later release or another host may change.
   */
  default World<U, S, C, E> withInputs(WorldInputs inputs) {
    return this;
  }

  /** The name of what a field of an event refers to by its id; see {@link Game#nameOf}. */
  default Optional<String> nameOf(String field, String id) {
    return Optional.empty();
  }

  /** An event as a sentence; empty text for one that is not worth telling. */
  default String tell(E event) {
    return event.toString();
  }

  /** An event in the reader's language; the words of {@link #tell(Object)} unless overridden. */
  default String tell(E event, Words words) {
    return tell(event);
  }

  /** Returns how a person plays this world by hand. Without it, {@code azar play} refuses. */
  default Optional<WorldControls<S, C>> byHand() {
    return Optional.empty();
  }

  /**
   * Returns the controls in the reader's language; those of {@link #byHand()} unless overridden.
   */
  default Optional<WorldControls<S, C>> byHand(Words words) {
    return byHand();
  }

  /**
   * Tells one step to the person who plays by hand. Override it to say "you", or to keep a secret.
   * Empty sentences are dropped.
   */
  default List<String> narrate(S before, List<E> events, S after, Words words) {
    return events.stream().map(event -> tell(event, words)).toList();
  }
}
