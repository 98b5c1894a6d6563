package dev.azar.purgatory;

import dev.azar.chess.Role;
import dev.azar.chess.Square;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.kernel.SearchingBot;
import java.util.ArrayList;
import java.util.List;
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
      Known known = new Known(turns);
      List<ArenaAction> best = best(view, legal, turns, known);
      weighed += 1 + known.positions;
      if (weighed >= positions.orElse(0) || turns == MOST_TURNS_AHEAD) {
        return rng.draws().pick(best);
      }
    }
  }

  /** The chance of winning from here, from 0 to 1, as far as so many turns show it. */
  double chanceWithin(int turns, ArenaView view) {
    return Math.min(1, chanceAt(view, turns, new Known(turns)) / (double) Draws.MILLION);
  }

  private List<ArenaAction> best(ArenaView view, List<ArenaAction> legal, int turns, Known known) {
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

  private int chanceAfter(ArenaView before, ArenaAction action, int turnsLeft, Known known) {
    Champion player = ArenaMoves.after(before.player(), action);
    if (player.square() == before.death()) {
      // The turns left break ties, so that a sure win is not put off.
      return Draws.MILLION + turnsLeft;
    }
    // Many moves end on one square, and what follows does not depend on where they began.
    int[] chances = known.row(Known.MOVED, turnsLeft, player.role(), before.death());
    int square = player.square().ordinal();
    if (chances[square] == 0) {
      chances[square] = 1 + chanceOnceMoved(before.withPlayer(player), turnsLeft, known);
    }
    return chances[square] - 1;
  }

  private int chanceOnceMoved(ArenaView moved, int turnsLeft, Known known) {
    Death hunter = death.against(moved.player());
    int wary = hunter.waryPercent();
    long ifWary =
        wary == 0 ? 0 : chanceAt(moved.withDeath(hunter.move(moved, true)), turnsLeft - 1, known);
    long ifPlain =
        wary == 100
            ? 0
            : chanceAt(moved.withDeath(hunter.move(moved, false)), turnsLeft - 1, known);
    long chance = wary * ifWary + (100 - wary) * ifPlain;
    int whole = Collapse.candidates(moved).size();
    return (int) (chance * Math.max(0, whole - collapse.squaresOn(moved.turn())) / (100L * whole));
  }

  private int chanceAt(ArenaView view, int turnsLeft, Known known) {
    if (view.fate() == Fate.CAUGHT) {
      return 0;
    }
    if (view.reach().contains(view.death())) {
      return Draws.MILLION + turnsLeft;
    }
    if (turnsLeft == 0) {
      return UNDECIDED;
    }
    int[] chances = known.row(Known.TO_MOVE, turnsLeft, view.player().role(), view.death());
    int square = view.player().square().ordinal();
    if (chances[square] == 0) {
      int best = 0;
      for (ArenaAction action : ArenaMoves.legal(view)) {
        best = Math.max(best, chanceAfter(view, action, turnsLeft, known));
      }
      chances[square] = 1 + best;
      known.positions++;
    }
    return chances[square] - 1;
  }

  /** The chances that one search has worked out. Each is stored plus 1, so that 0 means unknown. */
  private static final class Known {
    static final int TO_MOVE = 0;
    static final int MOVED = 1;
    private static final int ROLES = Role.values().length;

    private final int[][] rows;
    int positions;

    Known(int turns) {
      rows = new int[turns * 2 * ROLES * 64][];
    }

    /** Returns the chances by the player's square. */
    int[] row(int stage, int turnsLeft, Role role, Square death) {
      int index = (((turnsLeft - 1) * 2 + stage) * ROLES + role.ordinal()) * 64 + death.ordinal();
      if (rows[index] == null) {
        rows[index] = new int[64];
      }
      return rows[index];
    }
  }
}
