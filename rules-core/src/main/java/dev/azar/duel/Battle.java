package dev.azar.duel;

import dev.azar.kernel.Seat;
import java.util.OptionalInt;

/** Attacks: the traps that stop them, the fight, and the damage. */
final class Battle {
  private Battle() {}

  /** Attacks the target zone, or directly if there is none. */
  static void attack(Bout bout, int zone, OptionalInt target) {
    Seat mover = bout.mover();
    int attacker = Zone.faceUp(bout.monsters(mover).get(zone)) | Zone.SPENT;
    bout.setMonster(mover, zone, attacker);
    bout.tell(new DuelEvent.Attacked(mover, zone, Zone.card(attacker), target));
    int attack = bout.catalog.stats.attack(attacker, bout.terrain);
    if (Traps.fireSnare(bout, attack)) {
      bout.destroyMonster(mover, zone);
      return;
    }
    if (Traps.fire(bout, CardEffect.Decoy.class)) {
      return;
    }
    if (target.isPresent()) {
      fight(bout, zone, target.getAsInt());
    } else {
      bout.changeLife(bout.opponent(), -attack);
    }
  }

  /** No side attacks on the duel's first turn, or under Swords. */
  static boolean isAllowed(int turn, Field own) {
    return turn > 1 && own.swords() == 0;
  }

  private static void fight(Bout bout, int zone, int targetZone) {
    Seat mover = bout.mover();
    Seat opponent = bout.opponent();
    bout.reveal(opponent, targetZone);
    int attacker = bout.monsters(mover).get(zone);
    int target = bout.monsters(opponent).get(targetZone);
    int margin = bout.catalog.stats.margin(attacker, target, bout.terrain);
    bout.tell(new DuelEvent.Fought(margin, bout.catalog.stats.starBonus(attacker, target)));
    if (Zone.is(target, Zone.DEFENDING)) {
      if (margin > 0) {
        bout.destroyMonster(opponent, targetZone);
      } else if (margin < 0) {
        bout.count(opponent, Counter.DEFENSE_WINS, 1);
        bout.changeLife(mover, margin);
      }
    } else if (margin > 0) {
      bout.destroyMonster(opponent, targetZone);
      bout.count(mover, Counter.ATTACK_WINS, 1);
      bout.changeLife(opponent, -margin);
    } else if (margin == 0) {
      bout.destroyMonster(opponent, targetZone);
      bout.destroyMonster(mover, zone);
    } else {
      bout.destroyMonster(mover, zone);
      bout.changeLife(mover, margin);
    }
  }
}
