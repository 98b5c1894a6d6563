package dev.azar.duel;

import dev.azar.kernel.Names;
import dev.azar.kernel.Step;

/** Why an action is not legal. None tells anything that the mover cannot see. */
enum DuelRefusal {
  PLAY_FIRST("Play a card from your hand first."),
  ALREADY_PLAYED("You have made this turn's play from the hand."),
  NO_SUCH_CARD("Your hand has no such card."),
  ALREADY_PICKED("That card is in the play already."),
  CHAIN_FULL("A chain cannot take more cards."),
  NOTHING_PICKED("Pick a card first."),
  NO_SUCH_ZONE("There is no such zone."),
  NOT_A_MONSTER("By itself, only a monster can go to an empty monster zone."),
  NEEDS_MONSTER_ZONE("A monster or a chain must be placed on a monster zone."),
  CHAIN_IS_FACE_UP("A chain lands face-up, and so does a play onto an occupied zone."),
  SET_FACE_DOWN("Only a trap can be set face-up, and only on an empty zone."),
  CANNOT_CAST("Only a single magic or ritual card can be cast."),
  NO_STAR("There is no such star to choose here."),
  NO_MONSTER("You have no monster in that zone."),
  SPENT("That monster has attacked this turn."),
  DEFENDING("That monster is in defence position."),
  FIRST_TURN("There are no attacks on the duel's first turn."),
  SWORDS("The Swords keep you from attacking."),
  NO_TARGET("Your opponent has no monster in that zone."),
  GUARDED("Your opponent has a monster, so you cannot attack directly."),
  NOTHING_SET("You have no card in that back-row zone."),
  EQUIP_NEEDS_MONSTER("An equip is used on one of your monsters."),
  NOT_AN_EQUIP("That card is no equip.");

  private final String reason;

  DuelRefusal(String reason) {
    this.reason = reason;
  }

  Step<Duel, DuelEvent> step() {
    return Step.refused("duel." + Names.of(this), reason);
  }
}
