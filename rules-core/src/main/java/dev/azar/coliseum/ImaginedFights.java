package dev.azar.coliseum;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import java.util.Optional;

/**
 * Makes up a fight that fits a view. The rival's fighter knows the moves that a wild one would,
 * wild creatures of its level wait behind it, and its seat has yet to choose.
 */
final class ImaginedFights {
  private ImaginedFights() {}

  static Fight of(PackBestiary bestiary, FightView view, Rng rng) {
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
}
