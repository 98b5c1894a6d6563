package dev.azar.duel;

import java.util.Arrays;

/** Effective ATK and DEF, and the margin of a fight. Monsters are packed as in {@link Zone}. */
final class CombatStats {
  private final CardFacts facts;
  private final int cap;
  private final int starBonus;

  private final OnTerrain[] terrains;

  /** The stats on one terrain. A bot keeps it, since it asks many times in each decision. */
  static final class OnTerrain {
    private static final int ATTACK = 0;
    private static final int DEFENSE = 1;
    private static final int POWER = 2;
    private static final int PLACES = 4;

    /** Each card's stats, with the terrain's bonus added. */
    private final int[] stats;

    private final int cap;

    private OnTerrain(CardFacts facts, int terrain, int cap) {
      this.cap = cap;
      this.stats = new int[PLACES * facts.bound];
      for (int card = 0; card < facts.bound; card++) {
        int attack = facts.attack(card) + facts.terrainBonus(card, terrain);
        int defense = facts.defense(card) + facts.terrainBonus(card, terrain);
        stats[PLACES * card + ATTACK] = attack;
        stats[PLACES * card + DEFENSE] = defense;
        stats[PLACES * card + POWER] = Math.max(attack, defense);
      }
    }

    int attack(int monster) {
      return effective(monster, ATTACK);
    }

    int defense(int monster) {
      return effective(monster, DEFENSE);
    }

    /** The higher of ATK and DEF. */
    int power(int monster) {
      return effective(monster, POWER);
    }

    /** The stat that an attacker meets, by the monster's position. */
    int guard(int monster) {
      return effective(monster, DEFENSE * (monster & Zone.DEFENDING) / Zone.DEFENDING);
    }

    private int effective(int monster, int stat) {
      int printed = stats[PLACES * Zone.card(monster) + stat];
      return Math.max(0, Math.min(cap, printed + Zone.modifier(monster)));
    }
  }

  CombatStats(CardFacts facts, DuelLimits limits) {
    this.facts = facts;
    this.cap = limits.stat();
    this.starBonus = limits.starBonus();
    this.terrains = new OnTerrain[Math.max(facts.terrains.bound(), 1)];
    Arrays.setAll(terrains, terrain -> new OnTerrain(facts, terrain, cap));
  }

  OnTerrain on(int terrain) {
    return terrains[terrain];
  }

  int attack(int monster, int terrain) {
    return on(terrain).attack(monster);
  }

  int defense(int monster, int terrain) {
    return on(terrain).defense(monster);
  }

  int power(int monster, int terrain) {
    return on(terrain).power(monster);
  }

  int guard(int monster, int terrain) {
    return on(terrain).guard(monster);
  }

  int starBonus(int attacker, int target) {
    return starBonus
        * facts.starEdge(
            Zone.card(attacker), Zone.star(attacker), Zone.card(target), Zone.star(target));
  }

  int margin(int attacker, int target, int terrain) {
    return withStars(attack(attacker, terrain), attacker, target) - guard(target, terrain);
  }

  /** The attacker's ATK as it counts against this target. */
  int withStars(int attack, int attacker, int target) {
    return Math.min(cap, attack + starBonus(attacker, target));
  }
}
