package dev.azar.duel;

/** The two parts of a turn. */
public enum Phase {
  /** The mover has yet to make its one play from the hand. */
  HAND,
  /** The mover may switch, attack, use its back row, and end the turn. */
  FIELD
}
