package dev.azar.duel;

/** Effective ATK and DEF, and the margin of a fight. Monsters are packed as in {@link Zone}. */
final class CombatStats {
  private final CardFacts facts;
  private final int cap;
  private final int starBonus;

  CombatStats(CardFacts facts, DuelLimits limits) {
    this.facts = facts;
    this.cap = limits.stat();
    this.starBonus = limits.starBonus();
  }

  int attack(int monster, int terrain) {
    return effective(facts.attack(Zone.card(monster)), monster, terrain);
  }

  int defense(int monster, int terrain) {
    return effective(facts.defense(Zone.card(monster)), monster, terrain);
  }

  /** The higher of ATK and DEF. */
  int power(int monster, int terrain) {
    int card = Zone.card(monster);
    return effective(Math.max(facts.attack(card), facts.defense(card)), monster, terrain);
  }

  /** The stat that an attacker meets, by the monster's position. */
  int guard(int monster, int terrain) {
    return Zone.is(monster, Zone.DEFENDING) ? defense(monster, terrain) : attack(monster, terrain);
  }

  int starBonus(int attacker, int target) {
    return starBonus
        * facts.starEdge(
            Zone.card(attacker), Zone.star(attacker), Zone.card(target), Zone.star(target));
  }

  int margin(int attacker, int target, int terrain) {
    return Math.min(cap, attack(attacker, terrain) + starBonus(attacker, target))
        - guard(target, terrain);
  }

  private int effective(int printed, int monster, int terrain) {
    int sum = printed + Zone.modifier(monster) + facts.terrainBonus(Zone.card(monster), terrain);
    return Math.max(0, Math.min(cap, sum));
  }
}
