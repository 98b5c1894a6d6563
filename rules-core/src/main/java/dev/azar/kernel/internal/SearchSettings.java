package dev.azar.kernel.internal;

import dev.azar.kernel.Bot;
import dev.azar.kernel.Game;
import dev.azar.kernel.Mcts;
import java.util.Optional;

/**
 * A game, and what it lends to the search.
 *
 * @param playoutBot empty for random playouts, which need no views
 * @param playoutSteps the most steps that a simulation takes outside the tree
 * @param value of a state at which a playout stops
 */
public record SearchSettings<S, A, V>(
    Game<?, S, A, ?, V> game,
    Optional<Bot<V, A>> playoutBot,
    int playoutSteps,
    Optional<Mcts.Value<S>> value) {

  /** The error that tells a game's author what to write. */
  public static IllegalArgumentException cannotImagine(Game<?, ?, ?, ?, ?> game) {
    return new IllegalArgumentException(
        ("mcts cannot play " + game.rules().id().name() + ", which imagines no state from a view.")
            + " In its Game, override \"Optional<S> imagine(V view, Rng rng)\": return a state that"
            + " gives this view, and draw all that the view hides from rng.");
  }
}
