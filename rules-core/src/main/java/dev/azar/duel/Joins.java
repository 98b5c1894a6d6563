package dev.azar.duel;

/**
 * What each pair of cards makes. Most pairs make nothing, so it keeps a bit for each pair and a
 * result for only those that join, which is small enough to stay in the processor's cache.
 */
final class Joins {
  private final int wordsInARow;

  /**
   * A row for each card. The low half of a word has a bit for each of 32 other cards that joins it,
   * and the high half tells where their results start.
   */
  private final long[] words;

  private final char[] results;

  /** Packs a table that has the join of two cards, in either order, at one * bound + other. */
  Joins(char[] table, int bound) {
    this.wordsInARow = (bound + 31) >> 5;
    this.words = new long[bound * wordsInARow];
    StringBuilder joined = new StringBuilder();
    for (int one = 0; one < bound; one++) {
      for (int other = 0; other < bound; other++) {
        if ((other & 31) == 0) {
          words[placeOf(one, other)] = (long) joined.length() << 32;
        }
        if (table[one * bound + other] != Recipes.NOTHING) {
          words[placeOf(one, other)] |= 1L << (other & 31);
          joined.append(table[one * bound + other]);
        }
      }
    }
    this.results = joined.toString().toCharArray();
  }

  /** See {@link Recipes#join}. */
  int of(int one, int other) {
    long word = words[placeOf(one, other)];
    int bit = 1 << (other & 31);
    return ((int) word & bit) == 0
        ? Recipes.NOTHING
        : results[(int) (word >>> 32) + Integer.bitCount((int) word & (bit - 1))];
  }

  /** A bit for each of these slots of the hand whose card joins this one. */
  int partners(int card, char[] hand, int slots) {
    int partners = 0;
    int row = card * wordsInARow;
    for (int slot = hand.length - 1; slot >= 0; slot--) {
      // Which pairs join is a matter of chance, so a branch here would often be guessed wrong.
      partners = partners << 1 | ((int) words[row + (hand[slot] >> 5)] >>> hand[slot] & 1);
    }
    return partners & slots;
  }

  private int placeOf(int one, int other) {
    return one * wordsInARow + (other >> 5);
  }
}
