package dev.azar.duel;

/** Effective ATK and DEF, and the margin of a fight. Monsters are packed as in {@link Zone}. */
final class CombatStats {
  private final CardFacts facts;
  private final int cap;
  private final int starBonus;

  /** By terrain, each card's ATK and then its DEF, with the terrain's bonus added. */
  private final int[][] onTerrain;

  CombatStats(CardFacts facts, DuelLimits limits) {
    this.facts = facts;
    this.cap = limits.stat();
    this.starBonus = limits.starBonus();
    this.onTerrain = new int[Math.max(facts.terrains.bound(), 1)][2 * facts.bound];
    for (int terrain = 0; terrain < onTerrain.length; terrain++) {
      for (int card = 0; card < facts.bound; card++) {
        onTerrain[terrain][2 * card] = facts.attack(card) + facts.terrainBonus(card, terrain);
        onTerrain[terrain][2 * card + 1] = facts.defense(card) + facts.terrainBonus(card, terrain);
      }
    }
  }

  int attack(int monster, int terrain) {
    return effective(onTerrain[terrain][2 * Zone.card(monster)], monster);
  }

  int defense(int monster, int terrain) {
    return effective(onTerrain[terrain][2 * Zone.card(monster) + 1], monster);
  }

  /** The higher of ATK and DEF. */
  int power(int monster, int terrain) {
    int[] stats = onTerrain[terrain];
    int place = 2 * Zone.card(monster);
    return effective(Math.max(stats[place], stats[place + 1]), monster);
  }

  /** The stat that an attacker meets, by the monster's position. */
  int guard(int monster, int terrain) {
    int defending = (monster & Zone.DEFENDING) / Zone.DEFENDING;
    return effective(onTerrain[terrain][2 * Zone.card(monster) + defending], monster);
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

  private int effective(int stat, int monster) {
    return Math.max(0, Math.min(cap, stat + Zone.modifier(monster)));
  }
}
