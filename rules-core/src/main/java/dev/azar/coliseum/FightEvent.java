package dev.azar.coliseum;

import dev.azar.kernel.Seat;

/** What happens in a fight. The seat is that of the creature which acts or suffers. */
public sealed interface FightEvent {
  /** A seat has chosen; what it chose is secret. */
  record Chose(Seat seat) implements FightEvent {}

  /** A creature came out. */
  record SentOut(Seat seat, String species) implements FightEvent {}

  /** A creature used a move. */
  record Used(Seat seat, String species, String move) implements FightEvent {}

  /** A creature used the last resort. */
  record Resorted(Seat seat, String species) implements FightEvent {}

  /** Its move missed. */
  record Missed(Seat seat, String species) implements FightEvent {}

  /** Sleep or paralysis kept it from moving. */
  record Stopped(Seat seat, String species, Ailment ailment) implements FightEvent {}

  /** It woke, and goes on to move. */
  record Woke(Seat seat, String species) implements FightEvent {}

  /** It lost so much HP. */
  record Hurt(Seat seat, String species, Harm harm, int hp) implements FightEvent {}

  /** It now has an ailment. */
  record Afflicted(Seat seat, String species, Ailment ailment) implements FightEvent {}

  /** It has no HP left. */
  record Fainted(Seat seat, String species) implements FightEvent {}

  /** What took a creature's HP. */
  enum Harm {
    /** A move that the type chart leaves as it is. */
    HIT,
    /** A move that is strong against its type. */
    STRONG_HIT,
    /** A move that is weak against its type. */
    WEAK_HIT,
    /** Poison. */
    POISON,
    /** Its own last resort. */
    RECOIL
  }
}
