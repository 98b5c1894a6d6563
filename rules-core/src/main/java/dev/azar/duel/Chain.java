package dev.azar.duel;

import org.jspecify.annotations.Nullable;

/** A chain as it is folded from the left. Cards are packed as in {@link Zone}. */
final class Chain {
  private final Catalog catalog;
  private final @Nullable DuelDraft listener;
  private int survivor;
  private boolean onlyEquipped;
  private int equipBonus;
  private int fusions;
  private int equips;

  /**
   * A chain of one card.
   *
   * @param onField whether a monster of the field is its first or second card
   * @param listener where each step is told; null for a look ahead
   */
  Chain(Catalog catalog, int first, boolean onField, @Nullable DuelDraft listener) {
    this.catalog = catalog;
    this.listener = listener;
    this.survivor = first;
    this.onlyEquipped = onField;
  }

  /** The picked cards, after whatever the zone that they are aimed at holds. */
  static Chain of(
      Catalog catalog, int occupant, Cards hand, Picks picks, @Nullable DuelDraft listener) {
    boolean occupied = occupant != Zone.EMPTY;
    Chain chain =
        new Chain(catalog, occupied ? occupant : hand.get(picks.get(0)), occupied, listener);
    for (int place = occupied ? 0 : 1; place < picks.size(); place++) {
      chain.add(hand.get(picks.get(place)));
    }
    return chain;
  }

  /** A set equip that is used on a monster. */
  static Chain ofSetEquip(Catalog catalog, int equip, int monster, @Nullable DuelDraft listener) {
    Chain chain = new Chain(catalog, Zone.card(equip), true, listener);
    chain.add(monster);
    return chain;
  }

  /** What two cards give, whose {@link Recipes#join} is a fusion or a fit. */
  static int joined(CardFacts facts, int survivor, int next, int join) {
    if (join != Recipes.FIT) {
      return join;
    }
    return facts.isMonster(Zone.card(survivor))
        ? Zone.modified(survivor, facts.equipAmount(Zone.card(next)))
        : Zone.modified(next, facts.equipAmount(Zone.card(survivor)));
  }

  void add(int next) {
    int join = catalog.recipes.join(Zone.card(survivor), Zone.card(next));
    if (join == Recipes.NOTHING) {
      fail(next);
    } else if (join == Recipes.FIT) {
      equip(next);
    } else {
      fuse(next, join);
    }
  }

  int survivor() {
    return survivor;
  }

  boolean endsInMonster() {
    return catalog.facts.isMonster(Zone.card(survivor));
  }

  /** A field monster that the chain only equipped keeps its star. */
  boolean choosesStar() {
    return endsInMonster() && !onlyEquipped;
  }

  /** What equips have added to the survivor since it was fused, or joined the chain. */
  int equipBonus() {
    return equipBonus;
  }

  int fusions() {
    return fusions;
  }

  int equips() {
    return equips;
  }

  private void fuse(int next, int result) {
    if (listener != null) {
      listener.tell(
          new DuelEvent.Fused(listener.mover(), Zone.card(survivor), Zone.card(next), result));
    }
    survivor = joined(catalog.facts, survivor, next, result);
    onlyEquipped = false;
    equipBonus = 0;
    fusions++;
  }

  private void equip(int next) {
    int equip = Zone.card(endsInMonster() ? next : survivor);
    int amount = catalog.facts.equipAmount(equip);
    survivor = joined(catalog.facts, survivor, next, Recipes.FIT);
    equipBonus += amount;
    equips++;
    if (listener != null) {
      listener.tell(new DuelEvent.Equipped(listener.mover(), Zone.card(survivor), equip, amount));
    }
  }

  private void fail(int next) {
    boolean stays = endsInMonster() && !catalog.facts.isMonster(Zone.card(next));
    if (listener != null) {
      listener.tell(new DuelEvent.Discarded(listener.mover(), Zone.card(stays ? next : survivor)));
    }
    if (!stays) {
      survivor = next;
      equipBonus = 0;
    }
    onlyEquipped = false;
  }
}
