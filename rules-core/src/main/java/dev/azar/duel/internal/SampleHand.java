package dev.azar.duel.internal;

/**
 * The monsters that a few cards can make, kept so that it is quick to ask what one more card would
 * add. It is scratch space for one thread.
 */
final class SampleHand {
  /** A pack in which everything fuses would otherwise have millions of chains. */
  private static final int MOST_CHAINS = 96;

  private static final int LONGEST_CHAIN = 4;

  private final CardJoins joins;
  private final int[] power;
  private final int[] cards;

  /** For each chain: the card that it ends in, a bit for each card it uses, and its power. */
  private final int[] results = new int[MOST_CHAINS];

  private final int[] used = new int[MOST_CHAINS];
  private final int[] powers = new int[MOST_CHAINS];
  private int chains;
  private int best;

  /** The power of a card that is no monster must be 0. */
  SampleHand(CardJoins joins, int[] power, int size) {
    this.joins = joins;
    this.power = power;
    this.cards = new int[size];
  }

  /** Takes as many cards from the start of the array as the hand holds. */
  void hold(int[] dealt) {
    System.arraycopy(dealt, 0, cards, 0, cards.length);
    chains = 0;
    best = 0;
    for (int slot = 0; slot < cards.length; slot++) {
      note(cards[slot], 1 << slot);
    }
    for (int chain = 0; chain < chains; chain++) {
      // Two cards fuse alike in either order, so a single card only looks at those after it.
      int from = chain < cards.length ? chain + 1 : 0;
      for (int slot = from; slot < cards.length; slot++) {
        int result = joins.join(results[chain], cards[slot]);
        if (result > 0 && canGrow(used[chain], slot) && chains < MOST_CHAINS) {
          note(result, used[chain] | 1 << slot);
        }
      }
    }
  }

  /** The power of the best monster, with the equips that fit it. */
  int best() {
    return best;
  }

  /** The same with one more card in the hand. */
  int bestWith(int card) {
    int most = Math.max(best, equipped(card, 0));
    for (int chain = 0; chain < chains; chain++) {
      int join = joins.join(card, results[chain]);
      if (join != 0) {
        most = Math.max(most, join < 0 ? powers[chain] - join : extended(join, used[chain]));
      }
    }
    return most;
  }

  /** The same with so much added to each monster, by its number. */
  int bestUnder(int[] bonuses) {
    int most = best;
    for (int chain = 0; chain < chains; chain++) {
      most = Math.max(most, powers[chain] + bonuses[results[chain]]);
    }
    return most;
  }

  private void note(int result, int slots) {
    results[chains] = result;
    used[chains] = slots;
    powers[chains] = equipped(result, slots);
    best = Math.max(best, powers[chains++]);
  }

  private int extended(int card, int slots) {
    int most = equipped(card, slots);
    for (int slot = 0; slot < cards.length; slot++) {
      int result = joins.join(card, cards[slot]);
      if (result > 0 && canGrow(slots, slot)) {
        most = Math.max(most, extended(result, slots | 1 << slot));
      }
    }
    return most;
  }

  private int equipped(int card, int slots) {
    int sum = power[card];
    for (int slot = 0; slot < cards.length; slot++) {
      if (power[cards[slot]] == 0 && (slots >> slot & 1) == 0) {
        sum -= Math.min(0, joins.join(cards[slot], card));
      }
    }
    return sum;
  }

  private static boolean canGrow(int slots, int slot) {
    return (slots >> slot & 1) == 0 && Integer.bitCount(slots) < LONGEST_CHAIN;
  }
}
