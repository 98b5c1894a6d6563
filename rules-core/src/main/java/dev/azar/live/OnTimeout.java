package dev.azar.live;

/** What happens to a seat whose time, or whose grace after a disconnect, has run out. */
public enum OnTimeout {
  /** It loses, and every other seat wins. */
  FORFEIT,
  /** Its first legal action is played for it. */
  FIRST_LEGAL,
  /** A bot chooses an action for it. */
  BOT
}
