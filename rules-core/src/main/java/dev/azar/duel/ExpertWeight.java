package dev.azar.duel;

import com.google.common.primitives.ImmutableIntArray;
import java.util.Arrays;

/**
 * What {@code expert} makes of each thing that it weighs. A worth is in points, which are roughly
 * points of ATK, and a rate is in points for each hundred. {@code ExpertFit}, among the lab's
 * tests, found these values. A released bot keeps its moves, so a new fit needs a new name.
 */
enum ExpertWeight {
  /** An opposing monster that outlives the turn, and the rate of its ATK. */
  FOE(562),
  FOE_ATTACK_RATE(61),

  /** How far the strongest of those stands above its own best ATK. */
  GAP_RATE(24),

  /** What a hidden monster is taken to guard and to threaten, against the rival's usual one. */
  HIDDEN_GUARD_RATE(98),
  HIDDEN_THREAT_RATE(74),

  /** An own monster, the rate of its ATK, and the share of both that a doomed one keeps. */
  BODY(291),
  BODY_ATTACK_RATE(128),
  DOOMED_RATE(11),

  /** Its best ATK, and the chances that its best guard and its best ATK stand a turn. */
  BEST_ATTACK_RATE(8),
  GUARD_STANDS(622),
  ATTACK_STANDS(771),

  /** Life points that it takes, that an attacker of its own risks, and that it heals. */
  DAMAGE_RATE(58),
  EXPOSURE_RATE(48),
  HEAL_RATE(10),

  /** All of its life points, if direct attacks could take them next turn. */
  OPEN_FIELD(1271),

  /** A monster that lands face-down. */
  FACE_DOWN(165),

  /** A monster in the hand, by its ATK and by its DEF above the deck's mean. */
  HELD_ATTACK_RATE(12),
  HELD_DEFENSE_RATE(13),

  /** What it fuses into with the deck's cards, on average, above a bar set by the deck's mean. */
  PROMISE_RATE(289),
  PROMISE_BAR_RATE(147),

  /** The best fusion among the cards that stay, and between one and the monster that lands. */
  PAIR_RATE(45),
  FOLLOW_UP_RATE(19),

  /** The share of its worth in the back row that a card has while it is in the hand. */
  HELD_SPELL_RATE(103),

  /**
   * A fresh card: at all times, when nothing of its own stands, and for each that the deck is
   * short.
   */
  DRAW(197),
  DRAW_IN_NEED(145),
  DRAW_SHORT(14),

  /** The size of a deck that starts to be short. */
  SHORT_DECK(28),

  /**
   * Cards that wait in the back row. A destroyer and a snare count by the share that they reach.
   */
  DESTROYER(1692),
  CLEAR_FIELD(1104),
  SWORDS(1218),
  SNARE(1078),
  CURSE_RATE(103),
  EQUIP_RATE(220),

  /** The share of that worth that a use must gain. */
  PATIENCE_RATE(179),

  /** Swords in force, against an opponent that has the upper hand. */
  TRUCE(892),

  /** Each card of the opposing back row. */
  FOE_SPELL(75),

  /** What a terrain adds to the mean of the cards that it has yet to play, and of the rival's. */
  TERRAIN_RATE(237),
  FOE_TERRAIN_RATE(123),

  /** In choosing attacks: a monster lost, life points lost, and any attack at all. */
  LOSS_RATE(84),
  WOUND_RATE(14),
  BOLDNESS(81),

  /** What an attack on a hidden monster gains besides, and how much it spares a strong attacker. */
  CURIOSITY(44),
  SPARE_RATE(15),

  /** What it gives to stay in attack position. */
  STANCE(6);

  private final int fitted;

  ExpertWeight(int fitted) {
    this.fitted = fitted;
  }

  /** The value of each weight, in order. */
  static ImmutableIntArray fitted() {
    return ImmutableIntArray.copyOf(Arrays.stream(values()).mapToInt(weight -> weight.fitted));
  }
}
