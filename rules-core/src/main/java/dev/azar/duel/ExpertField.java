package dev.azar.duel;

import static dev.azar.duel.ExpertWeight.BOLDNESS;
import static dev.azar.duel.ExpertWeight.CURIOSITY;
import static dev.azar.duel.ExpertWeight.DAMAGE_RATE;
import static dev.azar.duel.ExpertWeight.HIDDEN_THREAT_RATE;
import static dev.azar.duel.ExpertWeight.LOSS_RATE;
import static dev.azar.duel.ExpertWeight.PATIENCE_RATE;
import static dev.azar.duel.ExpertWeight.SPARE_RATE;
import static dev.azar.duel.ExpertWeight.STANCE;
import static dev.azar.duel.ExpertWeight.WOUND_RATE;
import static dev.azar.duel.StatCurve.SURE;

import org.jspecify.annotations.Nullable;

/**
 * What {@code expert} does on the field: it uses what is worth more now than later, makes the
 * attacks that gain more than they expose, and leaves each other monster in its safer position. No
 * choice depends on the position of a monster that may still switch, so it never switches back.
 */
final class ExpertField {
  private static final int NONE = BotView.NONE;

  private final ExpertView expert;
  private final BotView outlook;
  private final CombatStats stats;
  private final DuelView view;
  private final Row own;
  private final Row other;
  private final Tactics tactics;
  private final RivalProfile.Strength strength;

  ExpertField(ExpertView expert) {
    this.expert = expert;
    this.outlook = expert.outlook;
    this.stats = expert.catalog.stats;
    this.view = expert.view;
    this.own = outlook.own;
    this.other = outlook.other;
    this.tactics = new Tactics(outlook, true);
    this.strength = expert.rival.on(view.terrain());
  }

  FieldPlan plan() {
    DuelAction action = deed();
    return action != null ? tactics.plan(action) : tactics.takePositions(defenders());
  }

  /** Its next use or attack; null if it is done. */
  @Nullable DuelAction deed() {
    DuelAction action = view.own().backRow().isEmpty() ? null : useBackRow();
    if (action == null && tactics.canAttack()) {
      action = other.isEmpty() ? directAttack() : attack();
    }
    return action;
  }

  /** A bit for each zone whose monster may still switch, and is safer in defence. */
  int defenders() {
    int defenders = 0;
    for (int left = own.rested(); left != 0; left &= left - 1) {
      int zone = Integer.numberOfTrailingZeros(left);
      defenders |= exposure(own.get(zone), NONE) >= expert.weight(STANCE) ? 1 << zone : 0;
    }
    return defenders;
  }

  private @Nullable DuelAction useBackRow() {
    Row backRow = view.own().backRow();
    SpellWorth spells = new SpellWorth(expert, expert.forecast());
    DuelAction best = null;
    int most = 0;
    for (int left = backRow.occupied(); left != 0; left &= left - 1) {
      int zone = Integer.numberOfTrailingZeros(left);
      int card = Zone.card(backRow.get(zone));
      CardKind kind = expert.catalog.facts.kind(card);
      if (kind == CardKind.EQUIP) {
        for (int wearer = 0; wearer < own.size(); wearer++) {
          if (expert.catalog.recipes.join(card, Zone.card(own.get(wearer))) == Recipes.FIT) {
            int worn = Zone.modified(own.get(wearer), expert.catalog.facts.equipAmount(card));
            int gain = overKeeping(spells, card, spells.with(own.with(wearer, worn)));
            best = gain > most ? new DuelAction.UseEquip(zone, wearer, 0) : best;
            most = Math.max(most, gain);
          }
        }
      } else if (kind != CardKind.TRAP) {
        int gain = overKeeping(spells, card, spells.gain(card));
        best = gain > most ? new DuelAction.Use(zone, 0) : best;
        most = Math.max(most, gain);
      }
    }
    return best;
  }

  /** A terrain earns nothing while it waits. */
  private int overKeeping(SpellWorth spells, int card, int gain) {
    return gain <= 0 || outlook.effect(card) instanceof CardEffect.ChangeTerrain
        ? gain
        : gain - expert.rated(PATIENCE_RATE, spells.kept(card));
  }

  private @Nullable DuelAction directAttack() {
    int total = 0;
    int chosen = NONE;
    for (int left = tactics.ready(); left != 0; left &= left - 1) {
      int zone = Integer.numberOfTrailingZeros(left);
      int attack = outlook.attack(own.get(zone));
      total += attack;
      if (attack > 0 && net(expert.rated(DAMAGE_RATE, attack), zone, NONE) > 0) {
        chosen = zone;
      }
    }
    return total >= view.other().life()
        ? tactics.directAttack(Integer.MAX_VALUE)
        : chosen == NONE ? null : new DuelAction.AttackDirectly(chosen);
  }

  /** The most dangerous target goes first, and a strong attacker is spared for the next. */
  private @Nullable DuelAction attack() {
    int bestZone = NONE;
    int bestTarget = NONE;
    int most = Integer.MIN_VALUE;
    for (int targets = other.occupied(); targets != 0; targets &= targets - 1) {
      int target = Integer.numberOfTrailingZeros(targets);
      for (int left = tactics.ready(); left != 0; left &= left - 1) {
        int zone = Integer.numberOfTrailingZeros(left);
        int gain = gain(own.get(zone), other.get(target));
        int net = gain <= 0 ? 0 : net(gain, zone, target);
        int rank = net - expert.rated(SPARE_RATE, outlook.attack(own.get(zone)));
        if (net > 0 && rank > most) {
          most = rank;
          bestZone = zone;
          bestTarget = target;
        }
      }
    }
    return bestZone == NONE ? null : new DuelAction.Attack(bestZone, bestTarget);
  }

  private int gain(int attacker, int target) {
    boolean defending = Zone.is(target, Zone.DEFENDING);
    if (Zone.card(target) == 0) {
      int attack = Math.max(0, outlook.attack(attacker) - Zone.modifier(target));
      StatCurve guard = defending ? strength.hiddenDefense() : strength.hiddenAttack();
      int wins = guard.below(attack);
      int loss = defending ? 0 : expert.body(attack);
      return (wins * expert.foe(strength.hiddenAttack().mean) - (SURE - wins) * loss) / SURE
          - wound(guard.excess(attack))
          + expert.weight(CURIOSITY);
    }
    int margin = stats.margin(attacker, target, view.terrain());
    if (margin < 0 || (margin == 0 && defending)) {
      return 0;
    }
    int kill = expert.foe(outlook.attack(target));
    if (margin == 0) {
      return kill - 2 * expert.body(outlook.attack(attacker));
    }
    if (defending) {
      return kill;
    }
    return margin >= view.other().life() ? Forecast.WIN : kill + expert.rated(DAMAGE_RATE, margin);
  }

  /** An attack's gain, less the cost of staying in attack position. */
  private int net(int gain, int zone, int target) {
    return gain + expert.weight(BOLDNESS) - Math.max(0, exposure(own.get(zone), target));
  }

  /** How much more it risks in attack position than in defence, once this target is gone. */
  private int exposure(int monster, int gone) {
    if (expert.isTruce()) {
      return 0;
    }
    int blow = 0;
    for (int left = other.occupied(); left != 0; left &= left - 1) {
      int zone = Integer.numberOfTrailingZeros(left);
      blow = zone == gone ? blow : Math.max(blow, blow(other.get(zone), monster));
    }
    int attack = outlook.attack(monster);
    int safer = stands(stats.defense(monster, view.terrain()), blow) - stands(attack, blow);
    return expert.rated(LOSS_RATE, expert.body(attack) * safer / SURE)
        + wound(Math.max(blow - attack, strength.play().excess(attack)));
  }

  private int blow(int foe, int monster) {
    return Zone.card(foe) == 0
        ? expert.rated(HIDDEN_THREAT_RATE, strength.hiddenAttack().mean)
        : outlook.attack(foe) + stats.starBonus(foe, monster);
  }

  private int stands(int guard, int blow) {
    return blow > guard ? 0 : strength.play().below(guard);
  }

  /** Life points cost more, the fewer are left. */
  private int wound(int damage) {
    int left = Math.max(view.own().life() - damage, expert.catalog.limits.life() / 16 + 1);
    return (int) ((long) expert.rated(WOUND_RATE, damage) * expert.catalog.limits.life() / left);
  }
}
