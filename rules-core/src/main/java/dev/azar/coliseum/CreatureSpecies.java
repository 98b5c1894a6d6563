package dev.azar.coliseum;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.azar.kernel.Faults;

/**
 * A species and its base figures.
 *
 * @param moves in the order in which it learns them, at {@link FightSettings#learnLevels}
 */
public record CreatureSpecies(
    String name,
    String type,
    int hp,
    int attack,
    int defence,
    int speed,
    ImmutableList<String> moves) {
  /** Checks the species. */
  public CreatureSpecies {
    new Faults()
        .range("hp", hp, 1, 1000)
        .range("attack", attack, 1, 1000)
        .range("defence", defence, 1, 1000)
        .range("speed", speed, 1, 1000)
        .check(!moves.isEmpty(), "moves", "needs a move. Add one.")
        .check(
            ImmutableSet.copyOf(moves).size() == moves.size(),
            "moves",
            "names a move twice. Keep one.")
        .throwIfAny();
  }
}
