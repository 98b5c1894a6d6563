package dev.azar.duel;

import static dev.azar.duel.ExpertWeight.CLEAR_FIELD;
import static dev.azar.duel.ExpertWeight.CURSE_RATE;
import static dev.azar.duel.ExpertWeight.DAMAGE_RATE;
import static dev.azar.duel.ExpertWeight.DESTROYER;
import static dev.azar.duel.ExpertWeight.EQUIP_RATE;
import static dev.azar.duel.ExpertWeight.FOE_SPELL;
import static dev.azar.duel.ExpertWeight.FOE_TERRAIN_RATE;
import static dev.azar.duel.ExpertWeight.HEAL_RATE;
import static dev.azar.duel.ExpertWeight.SNARE;
import static dev.azar.duel.ExpertWeight.SWORDS;
import static dev.azar.duel.ExpertWeight.TERRAIN_RATE;

import java.util.function.IntUnaryOperator;

/** What a card that is no monster is worth to {@code expert}: kept for later, or used now. */
final class SpellWorth {
  private final ExpertView expert;
  private final Catalog catalog;
  private final DuelView view;
  private final Row own;
  private final Row other;
  private final Forecast forecast;

  /** The worth of the field as it stands. */
  final int standing;

  SpellWorth(ExpertView expert, Forecast forecast) {
    this.expert = expert;
    this.catalog = expert.catalog;
    this.view = expert.view;
    this.own = expert.outlook.own;
    this.other = expert.outlook.other;
    this.forecast = forecast;
    this.standing = forecast.worth(own);
  }

  /** Its worth while it waits in the back row. */
  int kept(int card) {
    CardEffect effect = catalog.facts.effect(card);
    if (effect instanceof CardEffect.Equip equip) {
      int fitting = mean(held -> catalog.recipes.fits(card, held) ? 100 : 0);
      return expert.rated(EQUIP_RATE, equip.amount() * Math.min(100, 25 + fitting) / 100);
    }
    if (effect instanceof CardEffect.Destroy) {
      return expert.rated(DESTROYER, expert.rival.reach(card));
    }
    if (effect instanceof CardEffect.Snare) {
      return expert.rated(SNARE, expert.rival.reach(card));
    }
    if (effect instanceof CardEffect.Decoy) {
      return expert.weight(SNARE) / 4;
    }
    if (effect instanceof CardEffect.Curse curse) {
      return expert.rated(CURSE_RATE, curse.amount());
    }
    if (effect instanceof CardEffect.ChangeTerrain) {
      return Math.max(0, lasting(catalog.facts.terrainOf(card)));
    }
    if (effect instanceof CardEffect.ClearField) {
      return expert.weight(CLEAR_FIELD);
    }
    return effect instanceof CardEffect.Swords ? expert.weight(SWORDS) : 0;
  }

  /** What casting this magic or ritual now would gain. */
  int gain(int card) {
    CardEffect effect = catalog.facts.effect(card);
    if (effect instanceof CardEffect.ChangeTerrain) {
      int terrain = catalog.facts.terrainOf(card);
      return new Forecast(expert, other, terrain, expert.isTruce()).worth(own)
          - standing
          + lasting(terrain);
    }
    if (effect instanceof CardEffect.Destroy destroy) {
      return against(foe -> destroys(card, destroy, foe) ? Zone.EMPTY : foe);
    }
    if (effect instanceof CardEffect.ClearField) {
      Row none = Row.empty(own.size());
      int spells = view.other().backRow().count() - view.own().backRow().count();
      return new Forecast(expert, none, view.terrain(), expert.isTruce()).worth(none)
          - standing
          + spells * expert.weight(FOE_SPELL);
    }
    if (effect instanceof CardEffect.Swords) {
      return new Forecast(expert, other, view.terrain(), true).worth(own) - standing;
    }
    if (effect instanceof CardEffect.Curse curse) {
      return against(foe -> Zone.modified(foe, -curse.amount()));
    }
    if (effect instanceof CardEffect.ForceAttack) {
      return against(foe -> foe & ~Zone.DEFENDING);
    }
    if (effect instanceof CardEffect.ClearBackRow) {
      return view.other().backRow().count() * expert.weight(FOE_SPELL);
    }
    if (effect instanceof CardEffect.Burn burn) {
      return burn.amount() >= view.other().life()
          ? Forecast.WIN
          : expert.rated(DAMAGE_RATE, burn.amount());
    }
    if (effect instanceof CardEffect.Heal heal) {
      int lost = catalog.limits.life() - view.own().life();
      return 2 * lost < heal.amount() ? 0 : expert.rated(HEAL_RATE, Math.min(lost, heal.amount()));
    }
    if (effect instanceof CardEffect.LiftCurses) {
      return with(own.map(held -> Zone.modified(held, Math.max(0, -Zone.modifier(held)))));
    }
    if (effect instanceof CardEffect.Reveal) {
      return other.hasFaceDown() ? 1 : 0;
    }
    return with(Rituals.outcome(catalog, card, own));
  }

  /** What setting this trap would gain against a monster in sight that it cannot hold off. */
  int ambush(int card) {
    BotView outlook = expert.outlook;
    int zone = outlook.strongest(other);
    if (zone == BotView.NONE || !(catalog.facts.effect(card) instanceof CardEffect.Snare snare)) {
      return 0;
    }
    int attack = outlook.attack(other.get(zone));
    return attack > outlook.bestPower(own) && attack <= Traps.limit(snare) ? expert.foe(attack) : 0;
  }

  /** What it would gain if its monsters were these. */
  int with(Row monsters) {
    return forecast.worth(monsters) - standing;
  }

  private int against(IntUnaryOperator change) {
    return other.isEmpty()
        ? 0
        : new Forecast(expert, other.map(change), view.terrain(), expert.isTruce()).worth(own)
            - standing;
  }

  /** A hidden monster is taken to fall if most of the rival's would. */
  private boolean destroys(int card, CardEffect.Destroy destroy, int foe) {
    return Zone.card(foe) == 0
        ? expert.rival.reach(card) > (destroy.type().isPresent() ? 50 : 75)
        : Magic.destroys(catalog, card, foe, view.terrain());
  }

  /** What a change of terrain is worth in the turns to come. A locked terrain comes back. */
  private int lasting(int terrain) {
    int now = view.terrain();
    if (terrain == now || view.terms().lockedTerrain().isPresent()) {
      return 0;
    }
    CardFacts facts = catalog.facts;
    int helps = mean(card -> facts.terrainBonus(card, terrain) - facts.terrainBonus(card, now));
    int helpsRival = expert.rival.on(terrain).play().mean - expert.rival.on(now).play().mean;
    return expert.rated(TERRAIN_RATE, helps) - expert.rated(FOE_TERRAIN_RATE, helpsRival);
  }

  /** The mean over the cards that it has yet to play. */
  private int mean(IntUnaryOperator measure) {
    int cards = view.hand().size() + view.deck().size();
    return (view.hand().sum(measure) + view.deck().sum(measure)) / Math.max(1, cards);
  }
}
