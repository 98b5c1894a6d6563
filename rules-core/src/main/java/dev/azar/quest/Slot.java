package dev.azar.quest;

/**
 * The kinds of active quest. Each has its own capacity, and a quest's follows from its objectives.
 */
public enum Slot {
  /** Talking, travelling and carrying: no cast is needed. */
  ERRAND,
  /** Any fish will do, or treasure. */
  HAUL,
  /** A species, a rarity or a size. */
  HUNT
}
