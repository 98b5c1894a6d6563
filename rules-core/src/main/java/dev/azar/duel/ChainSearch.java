package dev.azar.duel;

import com.google.errorprone.annotations.CanIgnoreReturnValue;

/**
 * Walks the chains in which every step succeeds. It may pass over a chain that gives what an
 * earlier one gave from the same cards. Cards are packed as in {@link Zone}.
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
  private final Joins joins;
  private final char[] hand;
  private final Equips equips;
  private final Visitor visitor;

  /**
   * By slot, the bit of the next slot that holds the same card. A chain takes the copies of a card
   * in order, so each becomes free as the one before it is used.
   */
  private final int[] nextCopy;

  /** A bit for each slot that is free from the start. */
  private int firstCopies;

  /** A bit for each slot that the present search leaves out. */
  private int skipped;

  ChainSearch(Catalog catalog, Cards hand, Equips equips, Visitor visitor) {
    this.facts = catalog.facts;
    this.joins = catalog.recipes.joins;
    this.hand = hand.toArray();
    this.equips = equips;
    this.visitor = visitor;
    this.nextCopy = new int[this.hand.length];
    this.firstCopies = (1 << this.hand.length) - 1;
  }

  /**
   * Has it take the copies of a card in order, and so walk fewer chains. That pays in a wide hand,
   * or for a visitor that does much with each chain.
   */
  @CanIgnoreReturnValue
  ChainSearch passingOverCopies() {
    // Two cards may share a place here. A link is then missed, and some chains are walked twice.
    byte[] lastSlots = new byte[64];
    for (int slot = 1; slot < hand.length; slot++) {
      int earlier = lastSlots[hand[slot] & 63];
      int link = ((hand[earlier] ^ hand[slot]) - 1) >>> 31 << slot;
      nextCopy[earlier] |= link;
      firstCopies &= ~link;
      lastSlots[hand[slot] & 63] = (byte) slot;
    }
    return this;
  }

  /**
   * The chains that add from one card up to this many to a monster of the field.
   *
   * @param skipped a bit for each slot that it leaves out
   */
  void fromField(int monster, int most, int skipped) {
    if (most > 0) {
      this.skipped = skipped;
      int free = withoutSkipped(firstCopies);
      extendWithAny(monster, 0, 0, free, free, most);
      this.skipped = 0;
    }
  }

  /**
   * The chains of one card up to this many from the hand.
   *
   * @param displaced what the target zone holds, which the first card must simply replace
   */
  void fromHand(int displaced, int most) {
    int tried = 0;
    for (int left = firstCopies; left != 0; left &= left - 1) {
      int slot = Integer.numberOfTrailingZeros(left);
      int card = hand[slot];
      boolean monster = facts.isMonster(card);
      if (displaced != Zone.EMPTY
          && (!monster || joins.of(Zone.card(displaced), card) != Recipes.NOTHING)) {
        continue;
      }
      // The first two cards give the same in either order, so each pair is tried once.
      tried |= 1 << slot;
      long picks = Picks.append(0, 0, slot);
      if (monster) {
        visitor.found(picks, 1, card);
      }
      if (most > 1) {
        int free = freeAfter(slot, firstCopies);
        extendWithAny(card, picks, 1, free, free & ~tried, most);
      }
    }
  }

  private int freeAfter(int slot, int free) {
    return withoutSkipped((free & ~(1 << slot)) | nextCopy[slot]);
  }

  private int withoutSkipped(int free) {
    return (free & skipped) == 0
        ? free
        : freeAfter(Integer.numberOfTrailingZeros(free & skipped), free);
  }

  private boolean takesFit(int survivor) {
    return equips == Equips.ALL || (equips == Equips.LEADING && !facts.isMonster(survivor));
  }

  /**
   * Most chains go no further, so this part is kept small enough to be compiled into its callers.
   */
  private void extendWithAny(
      int survivor, long picks, int length, int free, int candidates, int most) {
    int partners = joins.partners(Zone.card(survivor), hand, candidates);
    if (partners != 0) {
      extend(survivor, picks, length, free, partners, most);
    }
  }

  private void extend(int survivor, long picks, int length, int free, int partners, int most) {
    int card = Zone.card(survivor);
    int left = partners;
    while (left != 0) {
      int slot = Integer.numberOfTrailingZeros(left);
      left &= left - 1;
      int join = joins.of(card, hand[slot]);
      if (join == Recipes.FIT && !takesFit(card)) {
        continue;
      }
      int result = Chain.joined(facts, survivor, hand[slot], join);
      long longer = Picks.append(picks, length, slot);
      if (facts.isMonster(Zone.card(result))) {
        visitor.found(longer, length + 1, result);
      }
      if (length + 1 < most) {
        int rest = freeAfter(slot, free);
        extendWithAny(result, longer, length + 1, rest, rest, most);
      }
    }
  }
}
