package dev.azar.purgatory;

/** How the duel against Death stands. */
public enum Fate {
  /** It goes on. */
  OPEN,
  /** The player took Death. */
  WON,
  /** Death reached the player. */
  CAUGHT,
  /** The player's square collapsed. */
  FELL
}
