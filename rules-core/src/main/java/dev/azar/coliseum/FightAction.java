package dev.azar.coliseum;

/** What a seat chooses. Each {@code toString()} is the action's id. */
public sealed interface FightAction {
  /** A move of the creature that is out. */
  record Use(String move) implements FightAction {
    @Override
    public String toString() {
      return "use " + move;
    }
  }

  /** Sends out the creature at this place in the team, from 0. The id counts from 1. */
  record Switch(int place) implements FightAction {
    @Override
    public String toString() {
      return "switch " + (place + 1);
    }
  }

  /** The move of a creature that has no other. It never fails, and hurts its user too. */
  record LastResort() implements FightAction {
    @Override
    public String toString() {
      return "last-resort";
    }
  }
}
