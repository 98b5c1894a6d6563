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
      int unused = everySlot() & ~skipped;
      extendWithAny(monster, 0, 0, unused, unused, most);
    }
  }

  /**
   * The chains of one card up to this many from the hand.
   *
   * @param displaced what the target zone holds, which the first card must simply replace
   */
  void fromHand(int displaced, int most) {
    int tried = 0;
    long met = 0;
    for (int slot = 0; slot < hand.length; slot++) {
      int card = hand[slot];
      boolean monster = facts.isMonster(card);
      if (displaced != Zone.EMPTY
          && (!monster || recipes.join(Zone.card(displaced), card) != Recipes.NOTHING)) {
        continue;
      }
      // The first two cards give the same in either order, so each pair is tried once.
      tried |= 1 << slot;
      // The bit of a card's number modulo 64 rules out most repeats without a search.
      if ((met >>> card & 1) != 0 && slotsOf(card, tried) != 1 << slot) {
        continue;
      }
      long picks = Picks.append(0, 0, slot);
      if (monster) {
        visitor.found(picks, 1, card);
      }
      if (most > 1) {
        met |= 1L << card;
        extendWithAny(card, picks, 1, everySlot() & ~(1 << slot), everySlot() & ~tried, most);
      }
    }
  }

  /** A bit for each of these slots that holds the card. */
  private int slotsOf(int card, int slots) {
    int copies = 0;
    for (int left = slots; left != 0; left &= left - 1) {
      int slot = Integer.numberOfTrailingZeros(left);
      copies |= ((hand[slot] ^ card) - 1) >>> 31 << slot;
    }
    return copies;
  }

  private boolean takesFit(int survivor) {
    return equips == Equips.ALL || (equips == Equips.LEADING && !facts.isMonster(survivor));
  }

  private int everySlot() {
    return (1 << hand.length) - 1;
  }

  /**
   * Most chains go no further, so this part is kept small enough to be compiled into its callers.
   */
  private void extendWithAny(
      int survivor, long picks, int length, int unused, int candidates, int most) {
    int partners = recipes.partners(Zone.card(survivor), hand, candidates);
    if (partners != 0) {
      extend(survivor, picks, length, unused, partners, most);
    }
  }

  private void extend(int survivor, long picks, int length, int unused, int partners, int most) {
    int card = Zone.card(survivor);
    int left = partners;
    while (left != 0) {
      int slot = Integer.numberOfTrailingZeros(left);
      left &= left - 1;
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
        left &= ~slotsOf(hand[slot], left);
        int rest = unused & ~(1 << slot);
        extendWithAny(result, longer, length + 1, rest, rest, most);
      }
    }
  }
}
