package dev.azar.duel;

import dev.azar.kernel.Faults;

/**
 * A row of {@code starters.csv}: one card's weight in a starter table, whose weights sum to 2048.
 *
 * @param table its place in {@link DuelPack#starterDraws}, from 1
 */
public record StarterRow(int table, String card, int weight) {
  /** Checks that the weight is not negative. */
  public StarterRow {
    new Faults().range("weight", weight, 0, CardTable.HEAVIEST).throwIfAny();
  }
}
