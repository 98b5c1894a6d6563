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

  static void resolve(Bout bout, int card) {
    Seat caster = bout.mover();
    Seat opponent = bout.opponent();
    bout.tell(new DuelEvent.Resolved(caster, card));
    bout.count(caster, Counter.MAGIC, 1);
    CardEffect effect = bout.catalog.facts.effect(card);
    if (effect instanceof CardEffect.Heal heal) {
      bout.changeLife(
          caster, Traps.fire(bout, CardEffect.ReverseHeal.class) ? -heal.amount() : heal.amount());
    } else if (effect instanceof CardEffect.Burn burn) {
      bout.changeLife(
          Traps.fire(bout, CardEffect.ReflectBurn.class) ? caster : opponent, -burn.amount());
    } else if (effect instanceof CardEffect.Destroy) {
      each(
          bout.monsters(opponent),
          monster -> destroys(bout.catalog, card, monster, bout.terrain),
          zone -> bout.destroyMonster(opponent, zone));
    } else if (effect instanceof CardEffect.ClearField) {
      for (Seat seat : List.of(caster, opponent)) {
        each(bout.monsters(seat), zone -> bout.destroyMonster(seat, zone));
        clearBackRow(bout, seat);
      }
    } else if (effect instanceof CardEffect.ClearBackRow) {
      clearBackRow(bout, opponent);
    } else if (effect instanceof CardEffect.ForceAttack) {
      each(
          bout.monsters(opponent),
          monster -> Zone.is(monster, Zone.DEFENDING),
          zone -> bout.switchPosition(opponent, zone));
    } else if (effect instanceof CardEffect.Curse curse) {
      each(bout.monsters(opponent), zone -> bout.modify(opponent, zone, -curse.amount()));
    } else if (effect instanceof CardEffect.LiftCurses) {
      Row own = bout.monsters(caster);
      each(
          own,
          monster -> Zone.modifier(monster) < 0,
          zone -> bout.modify(caster, zone, -Zone.modifier(own.get(zone))));
    } else if (effect instanceof CardEffect.Reveal) {
      revealAll(bout, caster);
      revealAll(bout, opponent);
    } else if (effect instanceof CardEffect.Swords swords) {
      revealAll(bout, opponent);
      bout.set(opponent, bout.field(opponent).withSwords(swords.amount()));
      bout.tell(new DuelEvent.SwordsRaised(opponent, swords.amount()));
    } else if (effect instanceof CardEffect.ChangeTerrain) {
      bout.changeTerrain(bout.catalog.facts.terrainOf(card));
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

  private static void clearBackRow(Bout bout, Seat seat) {
    each(bout.field(seat).backRow(), zone -> bout.destroyBackRow(seat, zone));
  }

  private static void revealAll(Bout bout, Seat seat) {
    each(bout.monsters(seat), zone -> bout.reveal(seat, zone));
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
