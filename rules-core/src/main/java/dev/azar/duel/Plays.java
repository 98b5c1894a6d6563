package dev.azar.duel;

import dev.azar.kernel.Seat;
import java.util.OptionalInt;

/** Cards that land from the hand, and cards that are used from the back row. */
final class Plays {
  private Plays() {}

  static void place(Bout bout, Picks picks, DuelAction.Place place) {
    Cards hand = takeFromHand(bout, picks);
    int occupant = bout.monsters(bout.mover()).get(place.zone());
    if (place.faceDown()) {
      bout.count(bout.mover(), Counter.FACE_DOWN_PLAYS, 1);
      bout.summon(
          place.zone(), Zone.withStar(hand.get(picks.get(0)), place.star()) | Zone.FACE_DOWN);
    } else {
      land(bout, Chain.of(bout.catalog, occupant, hand, picks, bout), place.zone(), place.star());
    }
  }

  static void set(Bout bout, Picks picks, DuelAction.SetCard set) {
    Seat mover = bout.mover();
    int card = takeFromHand(bout, picks).get(picks.get(0));
    if (bout.field(mover).backRow().holds(set.zone())) {
      chainInBackRow(bout, set.zone(), card);
      return;
    }
    bout.count(mover, Counter.FACE_DOWN_PLAYS, set.faceDown() ? 1 : 0);
    bout.setBackRow(mover, set.zone(), set.faceDown() ? card | Zone.FACE_DOWN : card);
    bout.tell(new DuelEvent.CardSet(mover, set.zone(), set.faceDown(), OptionalInt.of(card)));
  }

  static void cast(Bout bout, Picks picks, int star) {
    useUp(bout, takeFromHand(bout, picks).get(picks.get(0)), star);
  }

  static void use(Bout bout, DuelAction.Use use) {
    useUp(bout, takeFromBackRow(bout, use.zone()), use.star());
  }

  static void useEquip(Bout bout, DuelAction.UseEquip use) {
    int equip = takeFromBackRow(bout, use.zone());
    int monster = bout.monsters(bout.mover()).get(use.target());
    land(bout, Chain.ofSetEquip(bout.catalog, equip, monster, bout), use.target(), use.star());
  }

  /** Returns the cards as they were, which the picks point into. */
  private static Cards takeFromHand(Bout bout, Picks picks) {
    Side side = bout.side(bout.mover());
    bout.set(bout.mover(), side.without(picks));
    bout.phase = Phase.FIELD;
    return side.cards();
  }

  private static int takeFromBackRow(Bout bout, int zone) {
    int card = Zone.card(bout.field(bout.mover()).backRow().get(zone));
    bout.setBackRow(bout.mover(), zone, Zone.EMPTY);
    bout.tell(new DuelEvent.Activated(bout.mover(), zone, card));
    return card;
  }

  private static void land(Bout bout, Chain chain, int zone, int star) {
    Seat mover = bout.mover();
    countSteps(bout, chain);
    if (!chain.endsInMonster()) {
      bout.setMonster(mover, zone, Zone.EMPTY);
      useUp(bout, Zone.card(chain.survivor()), star);
      return;
    }
    int monster = Zone.faceUp(chain.survivor());
    bout.summon(zone, chain.choosesStar() ? Zone.withStar(monster, star) : monster);
    if (chain.equipBonus() > 0 && Traps.fire(bout, CardEffect.ReverseEquip.class)) {
      bout.modify(mover, zone, -2 * chain.equipBonus());
    }
  }

  /** A monster that such a chain makes takes the first empty monster zone, or is lost. */
  private static void chainInBackRow(Bout bout, int zone, int card) {
    Chain chain = new Chain(bout.catalog, takeFromBackRow(bout, zone), false, bout);
    chain.add(card);
    countSteps(bout, chain);
    int room = bout.monsters(bout.mover()).firstEmpty();
    if (chain.endsInMonster() && room >= 0) {
      bout.summon(room, chain.survivor());
    } else {
      useUp(bout, chain.survivor(), 0);
    }
  }

  private static void countSteps(Bout bout, Chain chain) {
    bout.count(bout.mover(), Counter.FUSIONS, chain.fusions());
    bout.count(bout.mover(), Counter.EQUIPS, chain.equips());
  }

  private static void useUp(Bout bout, int card, int star) {
    switch (bout.catalog.facts.kind(card)) {
      case MAGIC -> Magic.resolve(bout, card);
      case RITUAL -> Rituals.resolve(bout, card, star);
      case EQUIP, TRAP, MONSTER -> bout.tell(new DuelEvent.Discarded(bout.mover(), card));
    }
  }
}
