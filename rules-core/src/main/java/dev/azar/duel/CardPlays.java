package dev.azar.duel;

import dev.azar.kernel.Seat;
import java.util.OptionalInt;

/** Cards that land from the hand, and cards that are used from the back row. */
final class CardPlays {
  private CardPlays() {}

  static void place(DuelDraft draft, Picks picks, DuelAction.Place place) {
    Cards hand = takeFromHand(draft, picks);
    int occupant = draft.monsters(draft.mover()).get(place.zone());
    draft.count(draft.mover(), Counter.FACE_DOWN_PLAYS, place.faceDown() ? 1 : 0);
    if (place.faceDown() && occupant == Zone.EMPTY) {
      draft.summon(
          place.zone(), Zone.withStar(hand.get(picks.get(0)), place.star()) | Zone.FACE_DOWN);
    } else {
      land(
          draft, Chain.of(draft.catalog, occupant, hand, picks, draft), place.zone(), place.star());
    }
  }

  static void set(DuelDraft draft, Picks picks, DuelAction.SetCard set) {
    Seat mover = draft.mover();
    int card = takeFromHand(draft, picks).get(picks.get(0));
    if (draft.field(mover).backRow().holds(set.zone())) {
      if (!draft.catalog.consoleRules) {
        chainInBackRow(draft, set.zone(), card);
        return;
      }
      draft.destroyBackRow(mover, set.zone());
    }
    draft.count(mover, Counter.FACE_DOWN_PLAYS, set.faceDown() ? 1 : 0);
    draft.setBackRow(mover, set.zone(), set.faceDown() ? card | Zone.FACE_DOWN : card);
    draft.tell(new DuelEvent.CardSet(mover, set.zone(), set.faceDown(), OptionalInt.of(card)));
  }

  static void cast(DuelDraft draft, Picks picks, int star) {
    useUp(draft, takeFromHand(draft, picks).get(picks.get(0)), star);
  }

  static void use(DuelDraft draft, DuelAction.Use use) {
    useUp(draft, takeFromBackRow(draft, use.zone()), use.star());
  }

  static void useEquip(DuelDraft draft, DuelAction.UseEquip use) {
    int equip = takeFromBackRow(draft, use.zone());
    int monster = draft.monsters(draft.mover()).get(use.target());
    land(draft, Chain.ofSetEquip(draft.catalog, equip, monster, draft), use.target(), use.star());
  }

  /** Returns the cards as they were, which the picks point into. */
  private static Cards takeFromHand(DuelDraft draft, Picks picks) {
    Side side = draft.side(draft.mover());
    draft.set(draft.mover(), side.without(picks));
    draft.phase = Phase.FIELD;
    return side.cards();
  }

  private static int takeFromBackRow(DuelDraft draft, int zone) {
    int card = Zone.card(draft.field(draft.mover()).backRow().get(zone));
    draft.setBackRow(draft.mover(), zone, Zone.EMPTY);
    draft.tell(new DuelEvent.Activated(draft.mover(), zone, card));
    return card;
  }

  private static void land(DuelDraft draft, Chain chain, int zone, int star) {
    Seat mover = draft.mover();
    countSteps(draft, chain);
    if (!chain.endsInMonster()) {
      draft.setMonster(mover, zone, Zone.EMPTY);
      useUp(draft, Zone.card(chain.survivor()), star);
      return;
    }
    int monster = Zone.faceUp(chain.survivor());
    draft.summon(zone, chain.choosesStar() ? Zone.withStar(monster, star) : monster);
    if (chain.equipBonus() > 0 && Traps.fire(draft, CardEffect.ReverseEquip.class)) {
      draft.modify(mover, zone, -2 * chain.equipBonus());
    }
  }

  /** A monster that such a chain makes takes the first empty monster zone, or is lost. */
  private static void chainInBackRow(DuelDraft draft, int zone, int card) {
    Chain chain = new Chain(draft.catalog, takeFromBackRow(draft, zone), false, draft);
    chain.add(card);
    countSteps(draft, chain);
    int room = draft.monsters(draft.mover()).firstEmpty();
    if (chain.endsInMonster() && room >= 0) {
      draft.summon(room, chain.survivor());
    } else {
      useUp(draft, chain.survivor(), 0);
    }
  }

  private static void countSteps(DuelDraft draft, Chain chain) {
    draft.count(draft.mover(), Counter.FUSIONS, chain.fusions());
    draft.count(draft.mover(), Counter.EQUIPS, chain.equips());
  }

  private static void useUp(DuelDraft draft, int card, int star) {
    switch (draft.catalog.facts.kind(card)) {
      case MAGIC -> Magic.resolve(draft, card);
      case RITUAL -> Rituals.resolve(draft, card, star);
      case EQUIP, TRAP, MONSTER -> draft.tell(new DuelEvent.Discarded(draft.mover(), card));
    }
  }
}
