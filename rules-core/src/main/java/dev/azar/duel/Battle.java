package dev.azar.duel;

import dev.azar.kernel.Seat;
import java.util.OptionalInt;

/** Attacks: the traps that stop them, the fight, and the damage. */
final class Battle {
  private Battle() {}

  /** Attacks the target zone, or directly if there is none. */
  static void attack(DuelDraft draft, int zone, OptionalInt target) {
    Seat mover = draft.mover();
    int attacker = Zone.faceUp(draft.monsters(mover).get(zone)) | Zone.SPENT;
    draft.setMonster(mover, zone, attacker);
    draft.tell(new DuelEvent.Attacked(mover, zone, Zone.card(attacker), target));
    int attack = draft.catalog.stats.attack(attacker, draft.terrain);
    if (Traps.fireSnare(draft, attack)) {
      draft.destroyMonster(mover, zone);
      return;
    }
    if (Traps.fire(draft, CardEffect.Decoy.class)) {
      return;
    }
    if (target.isPresent()) {
      fight(draft, zone, target.getAsInt());
    } else {
      draft.changeLife(draft.opponent(), -attack);
    }
  }

  /** No side attacks on the duel's first turn, or under Swords. */
  static boolean isAllowed(int turn, Field own) {
    return turn > 1 && own.swords() == 0;
  }

  private static void fight(DuelDraft draft, int zone, int targetZone) {
    Seat mover = draft.mover();
    Seat opponent = draft.opponent();
    draft.reveal(opponent, targetZone);
    int attacker = draft.monsters(mover).get(zone);
    int target = draft.monsters(opponent).get(targetZone);
    int margin = draft.catalog.stats.margin(attacker, target, draft.terrain);
    draft.tell(new DuelEvent.Fought(margin, draft.catalog.stats.starBonus(attacker, target)));
    if (Zone.is(target, Zone.DEFENDING)) {
      if (margin > 0) {
        draft.destroyMonster(opponent, targetZone);
      } else if (margin < 0) {
        draft.count(opponent, Counter.DEFENSE_WINS, 1);
        draft.changeLife(mover, margin);
      }
    } else if (margin > 0) {
      draft.destroyMonster(opponent, targetZone);
      draft.count(mover, Counter.ATTACK_WINS, 1);
      draft.changeLife(opponent, -margin);
    } else if (margin == 0) {
      draft.destroyMonster(opponent, targetZone);
      draft.destroyMonster(mover, zone);
    } else {
      draft.destroyMonster(mover, zone);
      draft.changeLife(mover, margin);
    }
  }
}
