package dev.azar.duel;

import static com.google.common.base.Preconditions.checkArgument;

/** The console's generator, with its biased draws and its shuffle. */
final class ConsoleRandom {
  private static final int SWAPS = 160;
  private static final int USUAL_DECK = 40;

  private int state;

  ConsoleRandom(long state) {
    checkArgument(
        state >>> Integer.SIZE == 0,
        "the console's state is from 0 to 4294967295, so %s is none.",
        state);
    this.state = (int) state;
  }

  int below(int bound) {
    state = 1_103_515_245 * state + 12_345;
    return (state >>> 16 & 0x7FFF) % bound;
  }

  /** Takes the array. */
  Cards shuffled(char[] cards) {
    for (int swap = 0; swap < SWAPS; swap++) {
      int one = position(cards.length);
      int other = position(cards.length);
      char card = cards[one];
      cards[one] = cards[other];
      cards[other] = card;
    }
    return new Cards(cards);
  }

  /** A constant bound compiles to a multiplication, where any other needs a slow division. */
  private int position(int size) {
    return size == USUAL_DECK ? below(USUAL_DECK) : below(size);
  }
}
