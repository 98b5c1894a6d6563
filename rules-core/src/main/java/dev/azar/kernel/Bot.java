package dev.azar.kernel;

import java.util.List;

/** A player in code. It sees only a view, and budgets its thought in nodes, never in time. */
@FunctionalInterface
public interface Bot<V, A> {
  /** Picks one of the legal actions, of which there is at least one. The generator is its own. */
  A choose(V view, List<A> legal, Rng rng);

  /** The bot that picks uniformly. */
  static <V, A> Bot<V, A> random() {
    return (view, legal, rng) -> rng.draws().pick(legal);
  }
}
