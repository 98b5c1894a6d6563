package dev.azar.duel.internal;

import dev.azar.duel.Card;
import dev.azar.duel.CardEffect;
import dev.azar.duel.Catalog;
import dev.azar.duel.DuelPack;
import dev.azar.duel.Terrain;
import dev.azar.kernel.Names;
import java.util.List;

/** What any two cards make, and what a terrain adds, as flat tables by card number. */
public final class CardJoins {
  final Catalog catalog;

  /** One more than the highest card number. */
  final int bound;

  private final List<Terrain> terrains;

  /** A fusion's result, or else what the first card adds as an equip, below 0. */
  private final short[] joins;

  public CardJoins(DuelPack pack) {
    this.catalog = pack.catalog();
    this.terrains = pack.terrains();
    this.bound = catalog.cards().get(catalog.cards().size() - 1).id() + 1;
    this.joins = new short[bound * bound];
    for (Card one : catalog.cards()) {
      int amount = one.effect().orElse(null) instanceof CardEffect.Equip equip ? equip.amount() : 0;
      for (Card other : catalog.cards()) {
        int result = catalog.fusion(one.id(), other.id()).map(Card::id).orElse(0);
        boolean equips = result == 0 && amount > 0 && catalog.fits(one.id(), other.id());
        joins[other.id() * bound + one.id()] = (short) (equips ? -amount : result);
      }
    }
  }

  /** The card that they fuse into; or what the first adds to the other, negated; or 0. */
  int join(int one, int other) {
    // Hundreds of cards are tried against the few in a hand, so those few are the rows.
    return joins[other * bound + one];
  }

  /** What the terrain adds to each card, by its number. */
  int[] bonuses(int terrain) {
    int[] bonuses = new int[bound];
    for (Terrain row : terrains) {
      if (row.id() == terrain) {
        List<String> helps = row.helps().stream().map(Names::folded).toList();
        List<String> hinders = row.hinders().stream().map(Names::folded).toList();
        for (Card card : catalog.cards()) {
          String type = Names.folded(card.type().orElse(""));
          bonuses[card.id()] =
              (helps.contains(type) ? row.amount() : 0)
                  - (hinders.contains(type) ? row.amount() : 0);
        }
      }
    }
    return bonuses;
  }
}
