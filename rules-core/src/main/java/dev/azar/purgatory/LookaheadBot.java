package dev.azar.purgatory;

import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.kernel.SearchingBot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/**
 * The duel's {@code search} bot: expectimax over the next few turns. It weighs the odds of falling
 * and of a wary Death, and takes the rest of the floor to stay as it is. Chances are in parts per
 * million.
 *
 * @param positions its budget: it looks a turn further until it has weighed so many. Without one it
 *     looks four turns ahead, whatever that takes
 */
record LookaheadBot(Death death, Collapse collapse, OptionalInt positions)
    implements SearchingBot<ArenaView, ArenaAction> {
  private static final int TURNS_AHEAD = 4;
  private static final int MOST_TURNS_AHEAD = 32;

  /** About what four turns take. */
  private static final int USUAL_POSITIONS = 100;

  /** What it is worth to be alive, with nothing decided, where the search ends. */
  private static final int UNDECIDED = Draws.MILLION / 4;

  LookaheadBot(Death death, Collapse collapse) {
    this(death, collapse, OptionalInt.empty());
  }

  @Override
  public int budget() {
    return positions.orElse(USUAL_POSITIONS);
  }

  @Override
  public LookaheadBot withBudget(int budget) {
    return new LookaheadBot(death, collapse, OptionalInt.of(budget));
  }

  @Override
  public ArenaAction choose(ArenaView view, List<ArenaAction> legal, Rng rng) {
    int weighed = 0;
    for (int turns = positions.isEmpty() ? TURNS_AHEAD : 1; ; turns++) {
      Map<Integer, Integer> known = new LinkedHashMap<>();
      List<ArenaAction> best = best(view, legal, turns, known);
      weighed += 1 + known.size();
      if (weighed >= positions.orElse(0) || turns == MOST_TURNS_AHEAD) {
        return rng.draws().pick(best);
      }
    }
  }

  /** The chance of winning from here, from 0 to 1, as far as so many turns show it. */
  double chanceWithin(int turns, ArenaView view) {
    return Math.min(1, chanceAt(view, turns, new LinkedHashMap<>()) / (double) Draws.MILLION);
  }

  private List<ArenaAction> best(
      ArenaView view, List<ArenaAction> legal, int turns, Map<Integer, Integer> known) {
    List<ArenaAction> best = new ArrayList<>();
    int bestChance = -1;
    for (ArenaAction action : legal) {
      int chance = chanceAfter(view, action, turns, known);
      if (chance > bestChance) {
        bestChance = chance;
        best.clear();
      }
      if (chance == bestChance) {
        best.add(action);
      }
    }
    return best;
  }

  private int chanceAfter(
      ArenaView before, ArenaAction action, int turnsLeft, Map<Integer, Integer> known) {
    ArenaView moved = before.withPlayer(ArenaMoves.after(before.player(), action));
    if (moved.fate() == Fate.WON) {
      // The turns left break ties, so that a sure win is not put off.
      return Draws.MILLION + turnsLeft;
    }
    int wary = death.waryPercent();
    long chance =
        (wary == 0
                ? 0
                : wary
                    * (long)
                        chanceAt(moved.withDeath(death.move(moved, true)), turnsLeft - 1, known))
            + (wary == 100
                ? 0
                : (100 - wary)
                    * (long)
                        chanceAt(moved.withDeath(death.move(moved, false)), turnsLeft - 1, known));
    int whole = Collapse.candidates(moved).size();
    return (int) (chance * Math.max(0, whole - collapse.squaresOn(moved.turn())) / (100L * whole));
  }

  private int chanceAt(ArenaView view, int turnsLeft, Map<Integer, Integer> known) {
    if (view.fate() == Fate.CAUGHT) {
      return 0;
    }
    if (view.reach().contains(view.death())) {
      return Draws.MILLION + turnsLeft;
    }
    if (turnsLeft == 0) {
      return UNDECIDED;
    }
    Champion player = view.player();
    int key =
        ((turnsLeft * 8 + player.role().ordinal()) * 64 + player.square().ordinal()) * 64
            + view.death().ordinal();
    Integer remembered = known.get(key);
    if (remembered != null) {
      return remembered;
    }
    int best = 0;
    for (ArenaAction action : ArenaMoves.legal(view)) {
      best = Math.max(best, chanceAfter(view, action, turnsLeft, known));
    }
    known.put(key, best);
    return best;
  }
}
