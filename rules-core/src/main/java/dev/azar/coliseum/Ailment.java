package dev.azar.coliseum;

/** What can afflict a creature. It has one at most. */
public enum Ailment {
  /** Takes a share of its maximum HP at the end of each turn. */
  POISON,
  /** Stops it from moving until it wakes. */
  SLEEP,
  /** Slows it, and sometimes stops it from moving. */
  PARALYSIS
}
