package dev.azar.fishing;

/** How a fight on the dial stands. */
public enum Landing {
  /** It goes on. */
  OPEN,
  /** The player won. */
  LANDED,
  /** The player missed too often. */
  LOST,
  /** The passes ran out. */
  ESCAPED
}
