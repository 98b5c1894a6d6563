package dev.azar.duel;

/**
 * One step of a turn. A play from the hand is one {@link Pick} or more, and then a {@link Place}, a
 * {@link SetCard} or a {@link Cast}.
 *
 * <p>Slots and zones count from 0 here, and from 1 in an action's id. A star is 0 or 1, its place
 * among the arriving monster's two; it must be 0 where there is no star to choose.
 */
public sealed interface DuelAction {
  /** Adds a card of the hand to the play. The other seat sees nothing until the play lands. */
  record Pick(int slot) implements DuelAction {}

  /**
   * Lands the play on a monster zone. Only a single card can be played face-down, and onto an
   * occupied zone only under {@link DuelPack#consoleRules}.
   */
  record Place(int zone, int star, boolean faceDown) implements DuelAction {}

  /** Lands a single card that is no monster in the back row. Only a trap can be face-up. */
  record SetCard(int zone, boolean faceDown) implements DuelAction {}

  /** Resolves a single magic or ritual card at once. */
  record Cast(int star) implements DuelAction {}

  /** Switches an unspent monster between attack and defence position. */
  record Switch(int zone) implements DuelAction {}

  /** Attacks an opposing monster. */
  record Attack(int zone, int target) implements DuelAction {}

  /** Attacks an opponent that has no monster. */
  record AttackDirectly(int zone) implements DuelAction {}

  /** Uses a back-row card that is no equip: magic and rituals resolve, and a trap vanishes. */
  record Use(int zone, int star) implements DuelAction {}

  /** Uses a back-row equip on the mover's monster in the target zone. */
  record UseEquip(int zone, int target, int star) implements DuelAction {}

  /** Ends the turn. */
  record End() implements DuelAction {}
}
