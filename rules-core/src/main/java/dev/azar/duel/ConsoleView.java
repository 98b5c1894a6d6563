package dev.azar.duel;

import java.util.function.ToIntFunction;

/**
 * A view as the console's rival reads it. It chooses monsters by their power, and then compares two
 * of them by base power, which leaves out equips and curses.
 */
final class ConsoleView {
  static final int NONE = BotView.NONE;

  final BotView outlook;
  final Catalog catalog;
  final DuelView view;

  /** Its own strongest monster, or {@link Zone#EMPTY}. */
  final int champion;

  /** The player's strongest monster in sight, or {@link Zone#EMPTY}. */
  final int threat;

  ConsoleView(BotView outlook) {
    this.outlook = outlook;
    this.catalog = outlook.catalog;
    this.view = outlook.view;
    this.champion = strongest(outlook.own);
    this.threat = strongest(outlook.other);
  }

  /** It is -1 for no monster, so that any monster is above none. */
  int basePower(int monster) {
    return monster == Zone.EMPTY ? -1 : outlook.power(Zone.card(monster));
  }

  /** Whether the player shows a monster that its own strongest is not above. */
  boolean isBehind() {
    return threat != Zone.EMPTY && basePower(threat) >= basePower(champion);
  }

  /** Whether the player's strongest has the type and the base ATK that this destroyer asks for. */
  boolean reachesThreat(int destroyer) {
    return Magic.destroys(catalog, destroyer, Zone.card(threat), view.terrain());
  }

  /** Whether the card brings a terrain that is not in play, and that helps this monster. */
  boolean bringsHelp(int card, int monster) {
    return outlook.effect(card) instanceof CardEffect.ChangeTerrain
        && catalog.facts.terrainOf(card) != view.terrain()
        && catalog.facts.terrainBonus(Zone.card(monster), catalog.facts.terrainOf(card)) > 0;
  }

  /** The zone of its first monster that the equip fits, or {@link #NONE}. */
  int firstFitting(int equip) {
    for (int zone = 0; zone < outlook.own.size(); zone++) {
      if (catalog.recipes.fits(equip, Zone.card(outlook.own.get(zone)))) {
        return zone;
      }
    }
    return NONE;
  }

  /**
   * The slot of the window's card with an effect of this kind and the highest rank, or {@link
   * #NONE}. A rank below 0 leaves a card out, and the first wins a tie.
   */
  <E extends CardEffect> int bestSlot(Class<E> kind, ToIntFunction<E> rank) {
    int chosen = NONE;
    int highest = -1;
    for (int slot = 0; slot < view.hand().size(); slot++) {
      CardEffect effect = outlook.effect(view.hand().get(slot));
      int own = kind.isInstance(effect) ? rank.applyAsInt(kind.cast(effect)) : -1;
      if (own > highest) {
        highest = own;
        chosen = slot;
      }
    }
    return chosen;
  }

  /** The slot of the window's strongest monster, or {@link #NONE}. */
  int strongestHeld() {
    int chosen = NONE;
    int highest = -1;
    for (int slot = 0; slot < view.hand().size(); slot++) {
      int card = view.hand().get(slot);
      if (catalog.facts.isMonster(card) && outlook.power(card) > highest) {
        highest = outlook.power(card);
        chosen = slot;
      }
    }
    return chosen;
  }

  private int strongest(Row row) {
    int zone = outlook.strongest(row);
    return zone == NONE ? Zone.EMPTY : row.get(zone);
  }
}
