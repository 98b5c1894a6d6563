package dev.azar.duel;

/**
 * Walks the chains in which every step succeeds. It may pass over a chain whose cards it has
 * already walked in the same order, from earlier slots. Cards are packed as in {@link Zone}.
 */
final class ChainSearch {
  /** Told of each chain that ends in a monster. */
  interface Visitor {
    /** The picks are the bits of a {@link Picks}, and the length counts them. */
    void found(long picks, int length, int monster);
  }

  /** Which steps that fit an equip to a monster it takes. */
  enum Equips {
    NONE,
    /** Those in which the equip comes first. */
    LEADING,
    ALL
  }

  private final CardFacts facts;
  private final Recipes recipes;
  private final char[] hand;
  private final Equips equips;
  private final Visitor visitor;

  ChainSearch(Catalog catalog, Cards hand, Equips equips, Visitor visitor) {
    this.facts = catalog.facts;
    this.recipes = catalog.recipes;
    this.hand = hand.toArray();
    this.equips = equips;
    this.visitor = visitor;
  }

  /**
   * The chains that add from one card up to this many to a monster of the field.
   *
   * @param skipped a bit for each slot that it leaves out
   */
  void fromField(int monster, int most, int skipped) {
    if (most > 0) {
      extend(monster, 0, 0, everySlot() & ~skipped, everySlot() & ~skipped, most);
    }
  }

  /**
   * The chains of one card up to this many from the hand.
   *
   * @param displaced what the target zone holds, which the first card must simply replace
   */
  void fromHand(int displaced, int most) {
    int tried = 0;
    int repeats = 0;
    for (int slot = 0; slot < hand.length; slot++) {
      int card = hand[slot];
      boolean monster = facts.isMonster(card);
      if (displaced != Zone.EMPTY
          && (!monster || recipes.join(Zone.card(displaced), card) != Recipes.NOTHING)) {
        continue;
      }
      // The first two cards give the same in either order, so each pair is tried once.
      tried |= 1 << slot;
      if ((repeats >> slot & 1) != 0) {
        continue;
      }
      long picks = Picks.append(0, 0, slot);
      if (monster) {
        visitor.found(picks, 1, card);
      }
      if (most > 1) {
        repeats |= laterCopies(slot);
        extend(card, picks, 1, everySlot() & ~(1 << slot), everySlot() & ~tried, most);
      }
    }
  }

  /** A bit for each later slot that holds the same card. */
  private int laterCopies(int slot) {
    int copies = 0;
    for (int later = slot + 1; later < hand.length; later++) {
      copies |= ((hand[later] ^ hand[slot]) - 1) >>> 31 << later;
    }
    return copies;
  }

  private boolean takesFit(int survivor) {
    return equips == Equips.ALL || (equips == Equips.LEADING && !facts.isMonster(survivor));
  }

  private int everySlot() {
    return (1 << hand.length) - 1;
  }

  private void extend(int survivor, long picks, int length, int unused, int candidates, int most) {
    int card = Zone.card(survivor);
    for (int left = recipes.partners(card, hand, candidates); left != 0; left &= left - 1) {
      int slot = Integer.numberOfTrailingZeros(left);
      int join = recipes.join(card, hand[slot]);
      if (join == Recipes.FIT && !takesFit(card)) {
        continue;
      }
      int result = Chain.joined(facts, survivor, hand[slot], join);
      long longer = Picks.append(picks, length, slot);
      if (facts.isMonster(Zone.card(result))) {
        visitor.found(longer, length + 1, result);
      }
      if (length + 1 < most) {
        left &= Integer.bitCount(left) == 1 ? left : ~laterCopies(slot);
        int rest = unused & ~(1 << slot);
        extend(result, longer, length + 1, rest, rest, most);
      }
    }
  }
}
