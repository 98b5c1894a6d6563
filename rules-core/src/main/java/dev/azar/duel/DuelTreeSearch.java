package dev.azar.duel;

import dev.azar.kernel.Bot;
import dev.azar.kernel.Mcts;
import dev.azar.kernel.Rng;

/** What the duel lends to the bot {@code mcts}. */
final class DuelTreeSearch {
  /** A turn takes several decisions and a playout is a whole duel, so it runs fewer than usual. */
  private static final int SIMULATIONS = 200;

  private DuelTreeSearch() {}

  /** The other seat's picks are secret, so it is taken to have made none. */
  static Duel imagine(Catalog catalog, DuelView view, Rng rng) {
    return new ImaginedDuels(catalog, view).duel(rng).withPicks(view.picks());
  }

  /** In a playout a rival plays by its program, and any other seat plays greedily. */
  static Mcts<Duel, DuelAction, DuelView> of(DuelGame game) {
    Duelist greedy = new GreedyDuelBot(game.rules().catalog());
    Bot<DuelView, DuelAction> usual =
        (view, legal, rng) ->
            view.seat().number() == 1 && view.terms().rival().isPresent()
                ? game.rival().choose(view, legal, rng)
                : greedy.choose(view, legal, rng);
    return Mcts.of(game).withPlayoutBot(usual).withBudget(SIMULATIONS);
  }
}
