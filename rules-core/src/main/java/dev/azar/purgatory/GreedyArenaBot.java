package dev.azar.purgatory;

import dev.azar.chess.Role;
import dev.azar.chess.Square;
import dev.azar.chess.SquareSet;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Rng;
import java.util.List;

/** Takes Death if it can; else any move that Death would not punish at once; else any move. */
record GreedyArenaBot(Death death) implements Bot<ArenaView, ArenaAction> {
  @Override
  public ArenaAction choose(ArenaView view, List<ArenaAction> legal, Rng rng) {
    SquareSet reach = view.reach();
    if (!death.byRole().isEmpty()
        && view.player().role() == Role.PAWN
        && !reach.contains(view.death())) {
      // Each promotion may meet another Death.
      List<ArenaAction> safe = legal.stream().filter(action -> isSafe(view, action)).toList();
      return rng.draws().pick(safe.isEmpty() ? legal : safe);
    }
    SquareSet wanted =
        reach.contains(view.death())
            ? SquareSet.of(view.death())
            : safe(death.against(view.player()), view, reach);
    return rng.draws().pick(wanted.isEmpty() ? legal : new ArenaMoves(view, wanted));
  }

  private boolean isSafe(ArenaView view, ArenaAction action) {
    Champion moved = ArenaMoves.after(view.player(), action);
    return !safe(death.against(moved), view, SquareSet.of(moved.square())).isEmpty();
  }

  private static SquareSet safe(Death death, ArenaView view, SquareSet reach) {
    SquareSet inDanger = reach.within(death.reach(view.death(), view.voids()));
    SquareSet safe = reach.without(inDanger);
    if (death.waryPercent() == 0 && !view.voids().isEmpty()) {
      // The plain Death never steps away to get round a void, so it misses some that it could
      // reach.
      for (Square square : inDanger) {
        if (death.pursue(view.death(), square, view.voids()) != square) {
          safe = safe.with(square);
        }
      }
    }
    return safe;
  }
}
