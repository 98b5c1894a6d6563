package dev.azar.kernel;

import java.util.List;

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
}
