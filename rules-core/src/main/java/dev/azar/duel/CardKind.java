package dev.azar.duel;

/** The five kinds of card. Terrain cards are magic. */
public enum CardKind {
  /** Fights from a monster zone. */
  MONSTER,
  /** Resolves and is gone. */
  MAGIC,
  /** Strengthens a monster that it fits. */
  EQUIP,
  /** Trades monsters on the field for a greater one. */
  RITUAL,
  /** Fires by itself from the back row. */
  TRAP
}
