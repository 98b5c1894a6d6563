package dev.azar.coliseum;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Mcts;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import java.util.Optional;

/** What the fight lends to the bot {@code mcts}. */
final class FightTreeSearch {
  /** About three turns. Longer playouts cost more, and were no better. */
  private static final int PLAYOUT_STEPS = 6;

  private FightTreeSearch() {}

  static Mcts<Fight, FightAction, FightView> of(FightGame game) {
    return Mcts.of(game)
        .withPlayoutBot(new StrongestMoveBot(game.rules().tables()))
        .withValue(PLAYOUT_STEPS, FightTreeSearch::shareOfHealth);
  }

  /**
   * The rival's fighter knows the moves that a wild one would, wild creatures of its level wait
   * behind it, and its seat has yet to choose.
   */
  static Fight imagine(PackBestiary bestiary, FightView view, Rng rng) {
    FightView.Rival seen = view.rival();
    Creature fighter =
        new Creature(
            seen.species(),
            seen.level(),
            seen.hp(),
            seen.maxHp(),
            seen.ailment(),
            bestiary.wild(seen.species(), seen.level()).moves(),
            Optional.empty());
    ImmutableList.Builder<Creature> team = ImmutableList.<Creature>builder().add(fighter);
    for (int place = fighter.isHealthy() ? 1 : 0; place < seen.standing(); place++) {
      team.add(bestiary.wild(seen.level(), rng.fork(place)));
    }
    Corner rival = new Corner(team.build(), 0, Optional.empty());
    return view.seat().equals(Seat.FIRST)
        ? new Fight(view.own(), rival, view.turn(), rng)
        : new Fight(rival, view.own(), view.turn(), rng);
  }

  private static double shareOfHealth(Fight fight, Seat seat) {
    double own = health(fight.of(seat));
    return own / (own + health(fight.against(seat)));
  }

  /** Each unhurt creature counts as 1. */
  private static double health(Corner corner) {
    double health = 0;
    for (Creature creature : corner.team()) {
      health += creature.hp() / (double) creature.maxHp();
    }
    return health;
  }
}
