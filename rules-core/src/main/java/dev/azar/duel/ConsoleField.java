package dev.azar.duel;

import dev.azar.kernel.Rng;
import org.jspecify.annotations.Nullable;

/**
 * What the console's rival does on the field, from the top again after each action. It ranks its
 * attackers by ATK, and their targets by the stat that an attack would meet.
 */
final class ConsoleField {
  private static final int NONE = BotView.NONE;
  private static final Rng.Label BLIND = Rng.label("duel.blind-attack");

  private final BotView outlook;
  private final CardFacts facts;
  private final Rival rival;
  private final Tactics tactics;

  ConsoleField(BotView outlook, Rival rival) {
    this.outlook = outlook;
    this.facts = outlook.catalog.facts;
    this.rival = rival;
    this.tactics = new Tactics(outlook, false);
  }

  FieldPlan plan() {
    DuelAction action =
        outlook.view.own().backRow().isEmpty() ? null : new ConsoleBackRow(outlook, rival).use();
    if (action == null) {
      action = wallToDefence();
    }
    if (action == null && tactics.canAttack()) {
      action = attack();
    }
    return action != null
        ? tactics.plan(action)
        : tactics.standDown(monster -> facts.is(Zone.card(monster), Card.Mark.GIANT));
  }

  private @Nullable DuelAction wallToDefence() {
    for (int zone = 0; zone < outlook.own.size(); zone++) {
      int monster = outlook.own.get(zone);
      if (!Zone.is(monster, Zone.SPENT | Zone.DEFENDING)
          && facts.is(Zone.card(monster), Card.Mark.WALL)) {
        return new DuelAction.Switch(zone);
      }
    }
    return null;
  }

  private @Nullable DuelAction attack() {
    int strongest = tactics.strongestAttacker(0, Integer.MAX_VALUE);
    if (outlook.other.isEmpty()) {
      return new DuelAction.AttackDirectly(strongest);
    }
    int target = lethalTarget(outlook.own.get(strongest));
    if (target == NONE) {
      DuelAction sound = tactics.soundAttack(Integer.MAX_VALUE);
      if (sound != null) {
        return sound;
      }
      target = faceDownTarget();
    }
    return target == NONE ? null : new DuelAction.Attack(strongest, target);
  }

  /** The player's weakest attacker, if base ATK says that this kills. Equips and stars may not. */
  private int lethalTarget(int attacker) {
    int weakest = NONE;
    int lowest = Integer.MAX_VALUE;
    for (int zone = 0; zone < outlook.other.size(); zone++) {
      int monster = outlook.other.get(zone);
      if (Zone.card(monster) != 0
          && !Zone.is(monster, Zone.DEFENDING)
          && outlook.attack(monster) < lowest) {
        lowest = outlook.attack(monster);
        weakest = zone;
      }
    }
    return weakest != NONE
            && baseAttack(attacker) - baseAttack(outlook.other.get(weakest))
                >= outlook.view.other().life()
        ? weakest
        : NONE;
  }

  /** A zone gets the same roll all turn. Even a rival that sees the monster takes this chance. */
  private int faceDownTarget() {
    for (int zone = 0; zone < outlook.other.size(); zone++) {
      if (Zone.is(outlook.other.get(zone), Zone.FACE_DOWN)
          && outlook.luck().fork(BLIND).fork(zone).draws().percent(rival.blindAttackPercent())) {
        return zone;
      }
    }
    return NONE;
  }

  private int baseAttack(int monster) {
    return outlook.attack(Zone.card(monster));
  }
}
