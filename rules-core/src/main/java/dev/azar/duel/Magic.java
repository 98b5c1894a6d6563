package dev.azar.duel;

import dev.azar.kernel.Seat;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/**
 * Magic takes no target, reaches face-down monsters too, and is used up even if it does nothing.
 */
final class Magic {
  private Magic() {}

  static void resolve(DuelDraft draft, int card) {
    Seat caster = draft.mover();
    Seat opponent = draft.opponent();
    draft.tell(new DuelEvent.Resolved(caster, card));
    draft.count(caster, Counter.MAGIC, 1);
    CardEffect effect = draft.catalog.facts.effect(card);
    if (effect instanceof CardEffect.Heal heal) {
      draft.changeLife(
          caster, Traps.fire(draft, CardEffect.ReverseHeal.class) ? -heal.amount() : heal.amount());
    } else if (effect instanceof CardEffect.Burn burn) {
      draft.changeLife(
          Traps.fire(draft, CardEffect.ReflectBurn.class) ? caster : opponent, -burn.amount());
    } else if (effect instanceof CardEffect.Destroy) {
      each(
          draft.monsters(opponent),
          monster -> destroys(draft.catalog, card, monster, draft.terrain),
          zone -> draft.destroyMonster(opponent, zone));
    } else if (effect instanceof CardEffect.ClearField) {
      for (Seat seat : List.of(caster, opponent)) {
        each(draft.monsters(seat), zone -> draft.destroyMonster(seat, zone));
        clearBackRow(draft, seat);
      }
    } else if (effect instanceof CardEffect.ClearBackRow) {
      clearBackRow(draft, opponent);
    } else if (effect instanceof CardEffect.ForceAttack) {
      each(
          draft.monsters(opponent),
          monster -> Zone.is(monster, Zone.DEFENDING),
          zone -> draft.switchPosition(opponent, zone));
    } else if (effect instanceof CardEffect.Curse curse) {
      each(draft.monsters(opponent), zone -> draft.modify(opponent, zone, -curse.amount()));
    } else if (effect instanceof CardEffect.LiftCurses) {
      Row own = draft.monsters(caster);
      each(
          own,
          monster -> Zone.modifier(monster) < 0,
          zone -> draft.modify(caster, zone, -Zone.modifier(own.get(zone))));
    } else if (effect instanceof CardEffect.Reveal) {
      revealAll(draft, caster);
      revealAll(draft, opponent);
    } else if (effect instanceof CardEffect.Swords swords) {
      revealAll(draft, opponent);
      draft.set(opponent, draft.field(opponent).withSwords(swords.amount()));
      draft.tell(new DuelEvent.SwordsRaised(opponent, swords.amount()));
    } else if (effect instanceof CardEffect.ChangeTerrain) {
      draft.changeTerrain(draft.catalog.facts.terrainOf(card));
    } else {
      throw new AssertionError(effect + " is no magic");
    }
  }

  /** Whether the card is a destroyer that would take this monster. */
  static boolean destroys(Catalog catalog, int card, int monster, int terrain) {
    return catalog.facts.effect(card) instanceof CardEffect.Destroy destroy
        && catalog.facts.aimsAt(card, Zone.card(monster))
        && catalog.stats.attack(monster, terrain) >= destroy.attack();
  }

  private static void clearBackRow(DuelDraft draft, Seat seat) {
    each(draft.field(seat).backRow(), zone -> draft.destroyBackRow(seat, zone));
  }

  private static void revealAll(DuelDraft draft, Seat seat) {
    each(draft.monsters(seat), zone -> draft.reveal(seat, zone));
  }

  private static void each(Row row, IntConsumer onZone) {
    each(row, held -> true, onZone);
  }

  private static void each(Row row, IntPredicate affected, IntConsumer onZone) {
    for (int zone = 0; zone < row.size(); zone++) {
      if (row.holds(zone) && affected.test(row.get(zone))) {
        onZone.accept(zone);
      }
    }
  }
}
