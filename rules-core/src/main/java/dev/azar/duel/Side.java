package dev.azar.duel;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * One side of a duel, secrets included.
 *
 * @param cards its hand, and then its deck from the top
 * @param held how many of those are the hand
 */
public record Side(Cards cards, int held, Field field) {
  /** Checks that the hand is among the cards. */
  public Side {
    checkArgument(held >= 0 && held <= cards.size(), "a hand of %s is not among the cards", held);
  }

  /** The hand. */
  public Cards hand() {
    return cards.slice(0, held);
  }

  /** The deck, from the top. */
  public Cards deck() {
    return cards.slice(held, cards.size());
  }

  int deckSize() {
    return cards.size() - held;
  }

  /**
   * A card that is played from the deck first trades places with the leftmost unplayed hand card.
   */
  Side without(Picks picks) {
    char[] all = cards.toArray();
    int leaving = picks.mask() & ((1 << held) - 1);
    for (int place = 0; place < picks.size(); place++) {
      if (picks.get(place) >= held) {
        int stayer = Integer.numberOfTrailingZeros(~leaving);
        all[picks.get(place)] = all[stayer];
        leaving |= 1 << stayer;
      }
    }
    int first = held;
    for (int slot = held - 1; slot >= 0; slot--) {
      // A card that leaves is written too, and the next one overwrites it.
      all[first - 1] = all[slot];
      first -= ~leaving >> slot & 1;
    }
    return new Side(new Cards(all).slice(first, all.length), held - first, field);
  }
}
