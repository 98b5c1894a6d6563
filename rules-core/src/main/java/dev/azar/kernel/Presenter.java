package dev.azar.kernel;

import java.util.List;
import java.util.Optional;

/**
 * Shows one match to one {@link Audience}. A game returns it from {@link Game#presenter}.
 *
 * @param <A> an action
 * @param <E> an event
 * @param <V> a view
 */
public interface Presenter<A, E, V> {
  /** Returns a view as lines of text. */
  String draw(V view);

  /**
   * Returns the events of one step in sentences, given the view after it. Empty ones are dropped.
   */
  List<String> narrate(List<E> events, V view);

  /** Returns what an action means, for a list of choices; empty text if its id says it all. */
  default String explain(A action, V view) {
    return "";
  }

  /** Answers a line that asks something and plays nothing, such as a look at a card. */
  default Optional<String> answer(String typed, V view) {
    return Optional.empty();
  }

  /** Returns lines that {@link #answer} takes, for completion. */
  default List<String> questions(V view) {
    return List.of();
  }

  /** Returns an action's id as the reader types it. {@link #actionsIn} must read it back. */
  default String spelled(String id, V view) {
    return id;
  }

  /**
   * Returns the actions that a typed line stands for, in order; at least one. Override it for a
   * shorthand, or for names in the reader's language.
   */
  default List<String> actionsIn(String typed, V view) {
    return List.of(typed);
  }
}
