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
  FOE(400),
  FOE_ATTACK_RATE(50),

  /** How far the strongest of those stands above its own best ATK. */
  GAP_RATE(50),

  /** What a hidden monster is taken to guard and to threaten, against the rival's usual one. */
  HIDDEN_GUARD_RATE(110),
  HIDDEN_THREAT_RATE(80),

  /** An own monster, the rate of its ATK, and the share of both that a doomed one keeps. */
  BODY(200),
  BODY_ATTACK_RATE(40),
  DOOMED_RATE(30),

  /** Its best ATK, and the chances that its best guard and its best ATK stand a turn. */
  BEST_ATTACK_RATE(60),
  GUARD_STANDS(500),
  ATTACK_STANDS(1000),

  /** Life points that it takes, that an attacker of its own risks, and that it heals. */
  DAMAGE_RATE(20),
  EXPOSURE_RATE(20),
  HEAL_RATE(10),

  /** All of its life points, if direct attacks could take them next turn. */
  OPEN_FIELD(1500),

  /** A monster that lands face-down. */
  FACE_DOWN(100),

  /** A monster in the hand, by its ATK and by its DEF above the deck's mean. */
  HELD_ATTACK_RATE(25),
  HELD_DEFENSE_RATE(8),

  /** What it fuses into with the deck's cards, on average, above a bar set by the deck's mean. */
  PROMISE_RATE(100),
  PROMISE_BAR_RATE(150),

  /** The best fusion among the cards that stay, and between one and the monster that lands. */
  PAIR_RATE(40),
  FOLLOW_UP_RATE(40),

  /** The share of its worth in the back row that a card has while it is in the hand. */
  HELD_SPELL_RATE(70),

  /**
   * A fresh card: at all times, when nothing of its own stands, and for each that the deck is
   * short.
   */
  DRAW(100),
  DRAW_IN_NEED(60),
  DRAW_SHORT(20),

  /** The size of a deck that starts to be short. */
  SHORT_DECK(15),

  /**
   * Cards that wait in the back row. A destroyer and a snare count by the share that they reach.
   */
  DESTROYER(2200),
  CLEAR_FIELD(1200),
  SWORDS(900),
  SNARE(1200),
  CURSE_RATE(120),
  EQUIP_RATE(120),

  /** The share of that worth that a use must gain. */
  PATIENCE_RATE(90),

  /** Swords in force, against an opponent that has the upper hand. */
  TRUCE(900),

  /** Each card of the opposing back row. */
  FOE_SPELL(250),

  /** What a terrain adds to the mean of the cards that it has yet to play, and of the rival's. */
  TERRAIN_RATE(300),
  FOE_TERRAIN_RATE(100),

  /** In choosing attacks: a monster lost, life points lost, and any attack at all. */
  LOSS_RATE(60),
  WOUND_RATE(25),
  BOLDNESS(100),

  /** What an attack on a hidden monster gains besides, and how much it spares a strong attacker. */
  CURIOSITY(50),
  SPARE_RATE(10),

  /** What it gives to stay in attack position. */
  STANCE(0);

  private final int fitted;

  ExpertWeight(int fitted) {
    this.fitted = fitted;
  }

  /** The value of each weight, in order. */
  static ImmutableIntArray fitted() {
    return ImmutableIntArray.copyOf(Arrays.stream(values()).mapToInt(weight -> weight.fitted));
  }
}
