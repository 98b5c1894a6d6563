package dev.azar.duel;

/**
 * What the score counts for the winner. A pack writes these hyphenated: {@code face-down-plays}.
 */
public enum Counter {
  /** Own turns begun, the duel's first not counted. */
  TURNS,
  /** Attacks that beat an attack-position monster. */
  ATTACK_WINS,
  /** Attacks that an own defender repelled. */
  DEFENSE_WINS,
  /** Single cards played face-down. */
  FACE_DOWN_PLAYS,
  /** Fusion steps. */
  FUSIONS,
  /** Equip steps. */
  EQUIPS,
  /** Magic cards resolved: terrains too, but not rituals. */
  MAGIC,
  /** Own traps fired. */
  TRAPS,
  /** Cards drawn, the first hand included. */
  CARDS_DRAWN,
  /** Life points left. */
  LIFE
}
