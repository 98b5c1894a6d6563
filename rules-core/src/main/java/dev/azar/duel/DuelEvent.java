package dev.azar.duel;

import dev.azar.kernel.Seat;
import java.util.OptionalInt;

/**
 * Something that happened in a duel. Cards are numbers, zones count from 0, and a seat is the owner
 * of what the event is about. What a seat may not know is left empty in the event it is shown.
 */
public sealed interface DuelEvent {
  /** A turn began. */
  record TurnBegan(Seat seat, int turn) implements DuelEvent {}

  /** The mover drew; only it is shown the cards. */
  record Drew(Seat seat, int count, Cards cards) implements DuelEvent {}

  /** Two cards of a chain fused. */
  record Fused(Seat seat, int first, int second, int result) implements DuelEvent {}

  /** An equip of a chain fitted its monster. */
  record Equipped(Seat seat, int monster, int equip, int amount) implements DuelEvent {}

  /** A card left to no effect: it failed in a chain, or was an equip or a trap used on nothing. */
  record Discarded(Seat seat, int card) implements DuelEvent {}

  /** A monster landed in a zone, or came through a chain there. */
  record Summoned(Seat seat, int zone, boolean faceDown, OptionalInt card, OptionalInt star)
      implements DuelEvent {}

  /** A card landed in the back row. */
  record CardSet(Seat seat, int zone, boolean faceDown, OptionalInt card) implements DuelEvent {}

  /** A card left the back row to be used. */
  record Activated(Seat seat, int zone, int card) implements DuelEvent {}

  /** A magic or ritual card resolved; what it did follows. */
  record Resolved(Seat seat, int card) implements DuelEvent {}

  /** A monster left for a ritual. */
  record Sacrificed(Seat seat, int zone, int card) implements DuelEvent {}

  /** A monster changed its position. */
  record Switched(Seat seat, int zone, boolean defending) implements DuelEvent {}

  /** A monster attacked an opposing zone, or directly if there is no target. */
  record Attacked(Seat seat, int zone, int card, OptionalInt target) implements DuelEvent {}

  /** A monster turned face-up. */
  record Revealed(Seat seat, int zone, int card) implements DuelEvent {}

  /** Two monsters fought: by how much the attacker won, and what its star added to that. */
  record Fought(int margin, int starBonus) implements DuelEvent {}

  /** A trap fired and left. */
  record TrapFired(Seat seat, int zone, int card) implements DuelEvent {}

  /** A card was destroyed. One that was still face-down stays its owner's secret. */
  record Destroyed(Seat seat, boolean backRow, int zone, boolean faceDown, OptionalInt card)
      implements DuelEvent {}

  /** A monster's modifier changed by a curse, its lifting, or a reversed equip. */
  record Modified(Seat seat, int zone, int change) implements DuelEvent {}

  /** A side's life points changed, to this many. */
  record LifeChanged(Seat seat, int change, int life) implements DuelEvent {}

  /** A side's Swords counter was set. */
  record SwordsRaised(Seat seat, int counter) implements DuelEvent {}

  /** The terrain became this one. */
  record TerrainChanged(int terrain) implements DuelEvent {}

  /** The duel ended. */
  record Ended(Seat winner, Ending ending) implements DuelEvent {}

  /** A person's win was scored. Only a win over a rival drops a card. */
  record Rewarded(Seat seat, int score, String rank, int starchips, OptionalInt drop)
      implements DuelEvent {}
}
