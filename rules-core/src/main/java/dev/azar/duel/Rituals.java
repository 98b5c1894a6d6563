package dev.azar.duel;

import dev.azar.kernel.Seat;

/** A ritual trades three monsters of the field, in any position or facing, for a greater one. */
final class Rituals {
  private Rituals() {}

  /** A ritual that lacks a material is used up all the same. */
  static void resolve(DuelDraft draft, int card, int star) {
    Seat mover = draft.mover();
    draft.tell(new DuelEvent.Resolved(mover, card));
    Recipes.NumberedRitual recipe = draft.catalog.recipes.ritual(card);
    int[] zones = materials(recipe, draft.monsters(mover));
    for (int i = 0; i < zones.length; i++) {
      draft.setMonster(mover, zones[i], Zone.EMPTY);
      draft.tell(new DuelEvent.Sacrificed(mover, zones[i], recipe.materials().get(i)));
    }
    if (zones.length > 0) {
      draft.summon(zones[1], Zone.withStar(recipe.result(), star));
    }
  }

  /** Whether the card is a ritual whose materials are all among these monsters. */
  static boolean wouldSucceed(Catalog catalog, int card, Row monsters) {
    return catalog.facts.kind(card) == CardKind.RITUAL
        && materials(catalog.recipes.ritual(card), monsters).length > 0;
  }

  /** The monsters as this ritual would leave them. */
  static Row outcome(Catalog catalog, int card, Row monsters) {
    Recipes.NumberedRitual recipe = catalog.recipes.ritual(card);
    int[] zones = materials(recipe, monsters);
    Row after = monsters;
    for (int i = 0; i < zones.length; i++) {
      after = after.with(zones[i], i == 1 ? recipe.result() : Zone.EMPTY);
    }
    return after;
  }

  /** The lowest zone for each material, in the recipe's order; none if one is missing. */
  private static int[] materials(Recipes.NumberedRitual recipe, Row monsters) {
    int[] zones = new int[recipe.materials().length()];
    int taken = 0;
    for (int i = 0; i < zones.length; i++) {
      int zone = 0;
      while (monsters.has(zone)
          && (Zone.card(monsters.get(zone)) != recipe.materials().get(i)
              || (taken >> zone & 1) != 0)) {
        zone++;
      }
      if (!monsters.has(zone)) {
        return new int[0];
      }
      zones[i] = zone;
      taken |= 1 << zone;
    }
    return zones;
  }
}
