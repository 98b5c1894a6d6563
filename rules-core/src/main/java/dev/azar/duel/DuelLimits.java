package dev.azar.duel;

import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;

/**
 * The sizes and caps of a duel.
 *
 * @param life a side's life points at the start, and the cap on healing
 * @param deck the cards in a deck
 * @param hand the cards that a side draws up to, and the most in one chain
 * @param zones the monster zones of a side, and its back-row zones
 * @param copies the most of one card in a deck
 * @param stat the cap on ATK and DEF
 * @param starBonus what an attacker gains or loses by its guardian star
 * @param tableTotal what the weights of every table sum to
 */
public record DuelLimits(
    @Default("8000") int life,
    @Default("40") int deck,
    @Default("5") int hand,
    @Default("5") int zones,
    @Default("3") int copies,
    @Default("9999") int stat,
    @Default("500") int starBonus,
    @Default("2048") int tableTotal) {
  static final int MOST_HAND = 7;
  static final int MOST_ZONES = 7;
  static final int MOST_STAT = 30_000;
  static final int MOST_LIFE = 1_000_000;

  /** Checks the bounds. */
  public DuelLimits {
    new Faults()
        .range("life", life, 1, MOST_LIFE)
        .range("deck", deck, Math.max(hand, 1), 200)
        .range("hand", hand, 1, MOST_HAND)
        .range("zones", zones, 1, MOST_ZONES)
        .range("copies", copies, 1, 200)
        .range("stat", stat, 1, MOST_STAT)
        .range("starBonus", starBonus, 0, MOST_STAT)
        .range("tableTotal", tableTotal, 1, CardTable.HEAVIEST)
        .throwIfAny();
  }
}
