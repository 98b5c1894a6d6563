package dev.azar.duel;

import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The moves on the field that the rival program and the player's bots share. */
final class Tactics {
  private static final DuelAction END = new DuelAction.End();

  private static final int NONE = BotView.NONE;

  private final BotView outlook;
  private final CombatStats stats;
  private final DuelView view;
  private final Row own;
  private final Row other;

  /** A bit for each zone whose monster may attack, once it is in attack position. */
  private final int ready;

  /** The {@link ZoneRank} of the one of those with the most ATK. */
  private final int strongest;

  Tactics(BotView outlook, boolean wallsAttack) {
    this.outlook = outlook;
    this.stats = outlook.catalog.stats;
    this.view = outlook.view;
    this.own = outlook.own;
    this.other = outlook.other;
    int able = Battle.isAllowed(view.turn(), view.own()) ? own.rested() : 0;
    this.ready = wallsAttack ? able : able & ~outlook.catalog.facts.marked(own, Card.Mark.WALL);
    this.strongest = ready == 0 ? ZoneRank.NONE : strongestUpTo(Integer.MAX_VALUE);
  }

  /** A bit for each zone whose monster may attack. */
  int ready() {
    return ready;
  }

  /** Uses an equip that fits, a ritual that would succeed, or magic that passes the test. */
  @Nullable DuelAction useBackRow(IntPredicate worthCasting) {
    Row backRow = view.own().backRow();
    for (int left = backRow.occupied(); left != 0; left &= left - 1) {
      int zone = Integer.numberOfTrailingZeros(left);
      int card = Zone.card(backRow.get(zone));
      CardKind kind = outlook.catalog.facts.kind(card);
      int wearer = kind == CardKind.EQUIP ? strongestFitting(card) : NONE;
      if (wearer != NONE) {
        return new DuelAction.UseEquip(zone, wearer, 0);
      }
      if (kind == CardKind.MAGIC
          ? worthCasting.test(card)
          : Rituals.wouldSucceed(outlook.catalog, card, own)) {
        return new DuelAction.Use(zone, 0);
      }
    }
    return null;
  }

  boolean canAttack() {
    return ready != 0;
  }

  /** An attack on a monster in sight that takes the last life points. */
  @Nullable DuelAction lethalHit() {
    if (strongestAttacker(
            view.other().life() - outlook.catalog.limits.starBonus(), Integer.MAX_VALUE)
        == NONE) {
      return null;
    }
    for (int left = other.occupied(); left != 0; left &= left - 1) {
      int target = Integer.numberOfTrailingZeros(left);
      if (Zone.card(other.get(target)) != 0 && !Zone.is(other.get(target), Zone.DEFENDING)) {
        int attacker = weakestWinner(target, view.other().life(), Integer.MAX_VALUE);
        if (attacker != NONE) {
          return new DuelAction.Attack(attacker, target);
        }
      }
    }
    return null;
  }

  /**
   * Attackers in sight and then defenders, strongest first, each with the weakest that wins.
   *
   * @param mostDamage what it may take off the other side's life points at most
   */
  @Nullable DuelAction soundAttack(int mostDamage) {
    int bestAttacker = NONE;
    int bestTarget = NONE;
    int highest = -1;
    for (int left = targetsInReach(); left != 0; left &= left - 1) {
      int target = Integer.numberOfTrailingZeros(left);
      int monster = other.get(target);
      boolean defending = Zone.is(monster, Zone.DEFENDING);
      int priority = outlook.guard(monster) + (defending ? 0 : DuelLimits.MOST_STAT + 1);
      int attacker =
          priority > highest
              ? weakestWinner(target, 1, defending ? Integer.MAX_VALUE : mostDamage)
              : NONE;
      if (attacker != NONE) {
        highest = priority;
        bestAttacker = attacker;
        bestTarget = target;
      }
    }
    return bestAttacker == NONE ? null : new DuelAction.Attack(bestAttacker, bestTarget);
  }

  /** A bit for each monster in sight that its strongest could beat with the better star. */
  private int targetsInReach() {
    int reach = ZoneRank.score(strongest) + outlook.catalog.limits.starBonus();
    int targets = 0;
    for (int zone = 0; zone < other.size(); zone++) {
      int monster = other.get(zone);
      targets |= ((outlook.guard(monster) - reach) & -Zone.card(monster)) >>> 31 << zone;
    }
    return targets;
  }

  /** Sends its strongest, if that has this much ATK, at the first hidden monster that it dares. */
  @Nullable DuelAction blindAttack(int leastAttack, IntPredicate daresZone) {
    for (int left = other.occupied(); left != 0; left &= left - 1) {
      int target = Integer.numberOfTrailingZeros(left);
      if (Zone.card(other.get(target)) == 0 && daresZone.test(target)) {
        int attacker = strongestAttacker(leastAttack, Integer.MAX_VALUE);
        return attacker == NONE ? null : new DuelAction.Attack(attacker, target);
      }
    }
    return null;
  }

  /** Its strongest first, so that a lethal hit comes before any other. */
  @Nullable DuelAction directAttack(int mostDamage) {
    int attacker = other.isEmpty() ? strongestAttacker(1, mostDamage) : NONE;
    return attacker == NONE ? null : new DuelAction.AttackDirectly(attacker);
  }

  /** Turns what has not attacked to defence, except a monster that stands its ground; then ends. */
  FieldPlan standDown(IntPredicate standsItsGround) {
    int switches = 0;
    for (int left = own.rested(); left != 0; left &= left - 1) {
      int zone = Integer.numberOfTrailingZeros(left);
      int monster = own.get(zone);
      if (!Zone.is(monster, Zone.DEFENDING) && !standsItsGround.test(monster)) {
        switches |= 1 << zone;
      }
    }
    return new FieldPlan(switches, END);
  }

  /** Switches monsters until just those of the mask defend, spent ones apart; then ends. */
  FieldPlan takePositions(int defenders) {
    int switches = 0;
    for (int left = own.rested(); left != 0; left &= left - 1) {
      int zone = Integer.numberOfTrailingZeros(left);
      switches |= (defending(zone) ^ defenders) & 1 << zone;
    }
    return new FieldPlan(switches, END);
  }

  /** The action, after the switch that an attacker in defence position needs. */
  FieldPlan plan(DuelAction action) {
    if (action instanceof DuelAction.Attack attack) {
      return new FieldPlan(defending(attack.zone()), action);
    }
    return new FieldPlan(
        action instanceof DuelAction.AttackDirectly attack ? defending(attack.zone()) : 0, action);
  }

  /** The zone's bit if its monster is in defence position. */
  private int defending(int zone) {
    return (own.get(zone) & Zone.DEFENDING) / Zone.DEFENDING << zone;
  }

  int weakestWinner(int target, int leastMargin, int mostMargin) {
    int best = ZoneRank.NONE;
    int defender = other.get(target);
    int guard = outlook.guard(defender);
    for (int left = ready; left != 0; left &= left - 1) {
      int zone = Integer.numberOfTrailingZeros(left);
      int attack = outlook.attack(own.get(zone));
      int rank = ZoneRank.of(zone, DuelLimits.MOST_STAT - attack);
      int margin = stats.withStars(attack, own.get(zone), defender) - guard;
      best = Math.max(best, ZoneRank.ifWithin(rank, margin, leastMargin, mostMargin));
    }
    return ZoneRank.zone(best);
  }

  /** The zone of the ready monster with the most ATK within these bounds, or none. */
  int strongestAttacker(int leastAttack, int mostAttack) {
    int best = ZoneRank.score(strongest) <= mostAttack ? strongest : strongestUpTo(mostAttack);
    return ZoneRank.score(best) >= leastAttack ? ZoneRank.zone(best) : NONE;
  }

  private int strongestUpTo(int mostAttack) {
    int best = ZoneRank.NONE;
    for (int zone = 0; zone < own.size(); zone++) {
      int attack = outlook.attack(own.get(zone));
      int rank = ZoneRank.ifAmong(ZoneRank.of(zone, attack), zone, ready);
      best = Math.max(best, ZoneRank.ifWithin(rank, attack, 0, mostAttack));
    }
    return best;
  }

  int strongestFitting(int equip) {
    int chosen = NONE;
    for (int left = own.occupied(); left != 0; left &= left - 1) {
      int zone = Integer.numberOfTrailingZeros(left);
      if (outlook.catalog.recipes.join(equip, Zone.card(own.get(zone))) == Recipes.FIT
          && (chosen == NONE || outlook.power(own.get(zone)) > outlook.power(own.get(chosen)))) {
        chosen = zone;
      }
    }
    return chosen;
  }
}
