package dev.azar.duel;

import static dev.azar.duel.ExpertWeight.ATTACK_STANDS;
import static dev.azar.duel.ExpertWeight.BEST_ATTACK_RATE;
import static dev.azar.duel.ExpertWeight.DAMAGE_RATE;
import static dev.azar.duel.ExpertWeight.DOOMED_RATE;
import static dev.azar.duel.ExpertWeight.EXPOSURE_RATE;
import static dev.azar.duel.ExpertWeight.GAP_RATE;
import static dev.azar.duel.ExpertWeight.GUARD_STANDS;
import static dev.azar.duel.ExpertWeight.HIDDEN_GUARD_RATE;
import static dev.azar.duel.ExpertWeight.HIDDEN_THREAT_RATE;
import static dev.azar.duel.ExpertWeight.OPEN_FIELD;
import static dev.azar.duel.ExpertWeight.TRUCE;
import static dev.azar.duel.StatCurve.SURE;

/**
 * What a row of own monsters is worth against one opposing row: it makes this turn's attacks in its
 * head, and then judges what would stand through the opponent's turn.
 */
final class Forecast {
  /** The worth of a win in this turn, which outweighs all else. */
  static final int WIN = 100_000;

  private final ExpertView expert;
  private final CombatStats stats;
  private final int terrain;
  private final boolean truce;
  private final boolean mayAttack;
  private final StatCurve nextPlay;

  /** The opposing monsters by falling ATK, with what each threatens and what an attack meets. */
  private final int[] foes;

  private final int[] threats;
  private final int[] guards;
  private final int[] ownAttacks;

  Forecast(ExpertView expert, Row other, int terrain, boolean truce) {
    this.expert = expert;
    this.stats = expert.catalog.stats;
    this.terrain = terrain;
    this.truce = truce;
    this.mayAttack = Battle.isAllowed(expert.view.turn(), expert.view.own());
    RivalProfile.Strength strength = expert.rival.on(terrain);
    this.nextPlay = strength.play();
    this.foes = new int[other.count()];
    this.threats = new int[foes.length];
    this.guards = new int[foes.length];
    this.ownAttacks = new int[other.size()];
    for (int zone = 0, count = 0; count < foes.length; zone++) {
      int foe = other.get(zone);
      if (Zone.card(foe) != 0) {
        insert(count++, foe, stats.attack(foe, terrain), stats.guard(foe, terrain));
      } else if (foe != Zone.EMPTY) {
        StatCurve guard =
            Zone.is(foe, Zone.DEFENDING) ? strength.hiddenDefense() : strength.hiddenAttack();
        insert(
            count++,
            foe,
            expert.rated(HIDDEN_THREAT_RATE, strength.hiddenAttack().mean) + Zone.modifier(foe),
            expert.rated(HIDDEN_GUARD_RATE, guard.mean) + Zone.modifier(foe));
      }
    }
  }

  int worth(Row own) {
    int spent = 0;
    for (int left = own.occupied(); left != 0; left &= left - 1) {
      int zone = Integer.numberOfTrailingZeros(left);
      ownAttacks[zone] = stats.attack(own.get(zone), terrain);
      spent |= Zone.is(own.get(zone), Zone.SPENT) ? 1 << zone : 0;
    }
    int ready = mayAttack ? own.occupied() & ~spent : 0;
    int worth = 0;
    int damage = 0;
    int survivors = 0;
    boolean guessed = false;
    for (int foe = 0; foe < foes.length; foe++) {
      int winner = weakestWinner(own, ready, foe);
      if (winner == BotView.NONE) {
        survivors |= 1 << foe;
        worth -= expert.foe(threats[foe]);
      } else {
        ready &= ~(1 << winner);
        spent |= 1 << winner;
        guessed |= Zone.card(foes[foe]) == 0;
        damage += Zone.is(foes[foe], Zone.DEFENDING) ? 0 : margin(own, winner, foe);
      }
    }
    for (int left = survivors == 0 ? ready : 0; left != 0; left &= left - 1) {
      damage += ownAttacks[Integer.numberOfTrailingZeros(left)];
      spent |= Integer.lowestOneBit(left);
    }
    return (damage >= expert.view.other().life() && !guessed ? WIN : 0)
        + worth
        + expert.rated(DAMAGE_RATE, damage)
        + afterReply(own, spent, survivors);
  }

  /** Whether the choice of this card's star matters against a monster in sight. */
  boolean starMatters(int card) {
    for (int foe : foes) {
      if (Zone.card(foe) != 0
          && stats.starBonus(card, foe) != stats.starBonus(Zone.withStar(card, 1), foe)) {
        return true;
      }
    }
    return false;
  }

  private int afterReply(Row own, int spent, int survivors) {
    int strongest = Integer.numberOfTrailingZeros(survivors);
    int threat = survivors == 0 ? 0 : threats[strongest];
    int seen = survivors == 0 || Zone.card(foes[strongest]) == 0 ? Zone.EMPTY : foes[strongest];
    int worth = 0;
    int bestAttack = 0;
    int guardStands = 0;
    int attackStands = 0;
    for (int left = own.occupied(); left != 0; left &= left - 1) {
      int zone = Integer.numberOfTrailingZeros(left);
      int attack = ownAttacks[zone];
      boolean exposed = (spent >> zone & 1) != 0;
      int guard = exposed ? attack : stats.power(own.get(zone), terrain);
      int blow = threat + (seen == Zone.EMPTY ? 0 : stats.starBonus(seen, own.get(zone)));
      int stands = truce ? SURE : blow > guard ? 0 : nextPlay.below(guard);
      int body = expert.body(attack);
      worth += (body * stands + expert.rated(DOOMED_RATE, body) * (SURE - stands)) / SURE;
      if (exposed && !truce) {
        worth -= expert.rated(EXPOSURE_RATE, Math.max(blow - attack, nextPlay.excess(attack)));
      }
      bestAttack = Math.max(bestAttack, attack);
      guardStands = Math.max(guardStands, stands);
      attackStands = Math.max(attackStands, blow > attack ? 0 : nextPlay.below(attack));
    }
    int open = truce ? 0 : Math.max(0, Integer.bitCount(survivors) + 1 - own.count());
    int life = Math.max(1, expert.view.own().life());
    return worth
        + expert.rated(BEST_ATTACK_RATE, bestAttack)
        - expert.rated(GAP_RATE, Math.max(0, threat - bestAttack))
        + expert.weight(GUARD_STANDS) * guardStands / SURE
        + expert.weight(ATTACK_STANDS) * attackStands / SURE
        + (truce ? expert.weight(TRUCE) * (SURE - attackStands) / SURE : 0)
        - (int) ((long) expert.weight(OPEN_FIELD) * Math.min(life, open * nextPlay.mean) / life);
  }

  private int weakestWinner(Row own, int ready, int foe) {
    int chosen = BotView.NONE;
    for (int left = ready; left != 0; left &= left - 1) {
      int zone = Integer.numberOfTrailingZeros(left);
      if (margin(own, zone, foe) > 0
          && (chosen == BotView.NONE || ownAttacks[zone] < ownAttacks[chosen])) {
        chosen = zone;
      }
    }
    return chosen;
  }

  private int margin(Row own, int zone, int foe) {
    int stars = Zone.card(foes[foe]) == 0 ? 0 : stats.starBonus(own.get(zone), foes[foe]);
    return ownAttacks[zone] + stars - guards[foe];
  }

  private void insert(int count, int foe, int threat, int guard) {
    int place = count;
    for (; place > 0 && threats[place - 1] < threat; place--) {
      foes[place] = foes[place - 1];
      threats[place] = threats[place - 1];
      guards[place] = guards[place - 1];
    }
    foes[place] = foe;
    threats[place] = threat;
    guards[place] = guard;
  }
}
