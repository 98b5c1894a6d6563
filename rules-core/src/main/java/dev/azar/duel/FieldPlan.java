package dev.azar.duel;

/**
 * A bot's next action on the field, with the switches of position that come before it. The bot
 * would decide the same after each of those switches, so a whole turn need not ask it again.
 *
 * @param switches a bit for each zone to switch, lowest first
 */
record FieldPlan(int switches, DuelAction action) {
  /** The first of its small steps. */
  DuelAction firstStep() {
    return switches == 0 ? action : new DuelAction.Switch(Integer.numberOfTrailingZeros(switches));
  }
}
