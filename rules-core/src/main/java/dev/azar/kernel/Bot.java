package dev.azar.kernel;

import java.util.List;

/**
 * A computer player. It sees only a view. It limits its search by counting nodes, never by time, so
 * that it plays the same on every machine.
 */
@FunctionalInterface
public interface Bot<V, A> {
  /**
   * Picks one of the legal actions, of which there is at least one. The generator belongs to the
   * bot, so drawing from it does not affect the game's luck.
   */
  A choose(V view, List<A> legal, Rng rng);

  /** Returns a bot that picks each legal action with the same chance. */
  static <V, A> Bot<V, A> random() {
    return (view, legal, rng) -> rng.draws().pick(legal);
  }
}
