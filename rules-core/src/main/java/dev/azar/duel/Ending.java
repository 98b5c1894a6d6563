package dev.azar.duel;

/** How a duel was won. */
public enum Ending {
  /** The loser has no life points. */
  LIFE,
  /** The loser could not draw. */
  DECK_OUT,
  /** The winner holds every Exodia piece. */
  EXODIA
}
