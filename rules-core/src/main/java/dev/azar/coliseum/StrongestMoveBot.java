package dev.azar.coliseum;

import dev.azar.kernel.Bot;
import dev.azar.kernel.Rng;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Uses the move with the most damage to expect. It switches only to replace a fainted creature. */
final class StrongestMoveBot implements Bot<FightView, FightAction> {
  private final PackBestiary bestiary;

  StrongestMoveBot(PackBestiary bestiary) {
    this.bestiary = bestiary;
  }

  @Override
  public FightAction choose(FightView view, List<FightAction> legal, Rng rng) {
    return Collections.max(legal, Comparator.comparingInt(action -> worth(action, view)));
  }

  private int worth(FightAction action, FightView view) {
    if (action instanceof FightAction.Use use) {
      return expected(use.move(), view);
    }
    if (action instanceof FightAction.Switch change && !view.own().fighter().isHealthy()) {
      return view.own().team().get(change.place()).moves().stream()
          .filter(known -> known.pp() > 0)
          .mapToInt(known -> expected(known.name(), view))
          .max()
          .orElse(0);
    }
    return action instanceof FightAction.LastResort ? 0 : -1;
  }

  private int expected(String name, FightView view) {
    CreatureMove move = bestiary.move(name);
    return move.power() * move.accuracy() * bestiary.effect(move, view.rival().species());
  }
}
