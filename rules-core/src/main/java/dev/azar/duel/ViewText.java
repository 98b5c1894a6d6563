package dev.azar.duel;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** A view and its actions, for a terminal. Slots and zones count from 1. */
record ViewText(Catalog catalog, DuelView view) {

  String draw() {
    List<String> lines = new ArrayList<>();
    lines.add(
        ("Turn " + view.turn() + ". Terrain: " + catalog.terrainName(view.terrain()))
            + (view.terms().lockedTerrain().isPresent() ? " (locked)." : "."));
    addSide(lines, otherName(), view.other(), view.otherHand(), view.otherDeck());
    addSide(lines, "You", view.own(), view.held(), view.deckSize());
    lines.add("Hand:");
    for (int slot = 0; slot < view.hand().size(); slot++) {
      lines.add("  " + (slot + 1) + (view.picks().contains(slot) ? "* " : "  ") + inHand(slot));
    }
    if (view.finish().isEmpty() && Duel.moverOf(view.turn()).equals(view.seat())) {
      lines.add(prompt());
    }
    return String.join("\n", lines);
  }

  String otherName() {
    OptionalInt rival = view.terms().rival();
    return view.seat().number() == 0 && rival.isPresent()
        ? catalog.rival(rival.getAsInt()).name()
        : "Your opponent";
  }

  String explain(DuelAction action) {
    Row own = view.own().monsters();
    if (action instanceof DuelAction.Pick pick) {
      return inHand(pick.slot());
    }
    if (action instanceof DuelAction.Place place) {
      Chain chain = Chain.of(catalog, own.get(place.zone()), view.hand(), view.picks(), null);
      String facing = own.holds(place.zone()) ? ", scored as a face-down play" : ", face-down";
      return result(chain, place.star()) + (place.faceDown() ? facing : "");
    }
    if (action instanceof DuelAction.SetCard set) {
      int occupant = view.own().backRow().get(set.zone());
      if (occupant == Zone.EMPTY) {
        return "to the back row, " + (set.faceDown() ? "face-down" : "face-up");
      }
      if (catalog.consoleRules) {
        return "to the back row, face-down, in place of " + name(occupant);
      }
      Chain chain = Chain.of(catalog, Zone.card(occupant), view.hand(), view.picks(), null);
      return "chains onto " + name(occupant) + ": " + result(chain, 0);
    }
    if (action instanceof DuelAction.Cast) {
      return inHand(view.picks().get(0));
    }
    if (action instanceof DuelAction.Switch turned) {
      int monster = own.get(turned.zone());
      return name(monster) + (Zone.is(monster, Zone.DEFENDING) ? " to attack" : " to defence");
    }
    if (action instanceof DuelAction.Attack attack) {
      return fight(own.get(attack.zone()), view.other().monsters().get(attack.target()));
    }
    if (action instanceof DuelAction.AttackDirectly attack) {
      return name(own.get(attack.zone()))
          + " directly, for "
          + catalog.stats.attack(own.get(attack.zone()), view.terrain());
    }
    if (action instanceof DuelAction.UseEquip use) {
      return result(
          Chain.ofSetEquip(
              catalog, view.own().backRow().get(use.zone()), own.get(use.target()), null),
          use.star());
    }
    if (action instanceof DuelAction.Use use) {
      int card = Zone.card(view.own().backRow().get(use.zone()));
      return catalog.facts.kind(card) == CardKind.TRAP
          ? "throws away " + name(card)
          : described(card);
    }
    return "ends the turn";
  }

  private String prompt() {
    if (view.phase() == Phase.FIELD) {
      return "Next: attack ZONE [TARGET], switch ZONE, use BACK [ZONE], or end.";
    }
    if (view.picks().size() == 0) {
      return "Next: pick CARD.";
    }
    Chain chain = Chain.of(catalog, Zone.EMPTY, view.hand(), view.picks(), null);
    return "The play so far gives "
        + name(chain.survivor())
        + ".\nNext: pick CARD, place ZONE [star2] [down], set BACK, or cast.";
  }

  private void addSide(List<String> lines, String who, Field field, int hand, int deck) {
    lines.add(
        (who + ": " + field.life() + " life, " + hand + " in hand, " + deck + " in the deck")
            + (field.swords() > 0 ? ", under Swords (" + field.swords() + ")." : "."));
    for (int zone = 0; zone < field.monsters().size(); zone++) {
      int monster = field.monsters().get(zone);
      if (monster != Zone.EMPTY) {
        lines.add(
            ("  zone " + (zone + 1) + "  " + fighter(monster))
                + (Zone.is(monster, Zone.DEFENDING) ? ", defence" : ", attack")
                + facing(monster)
                + (Zone.is(monster, Zone.SPENT) ? ", spent" : ""));
      }
    }
    for (int zone = 0; zone < field.backRow().size(); zone++) {
      int held = field.backRow().get(zone);
      if (held != Zone.EMPTY) {
        lines.add(
            "  back "
                + (zone + 1)
                + "  "
                + (Zone.card(held) == 0 ? "a card" : described(Zone.card(held)))
                + facing(held));
      }
    }
  }

  private String fight(int attacker, int target) {
    if (Zone.card(target) == 0) {
      return name(attacker) + " against a face-down monster";
    }
    int margin = catalog.stats.margin(attacker, target, view.terrain());
    return (name(attacker) + " against " + name(target))
        + (margin > 0 ? ": wins by " + margin : margin < 0 ? ": loses by " + -margin : ": a tie");
  }

  private String result(Chain chain, int star) {
    if (!chain.endsInMonster()) {
      return "uses up " + described(Zone.card(chain.survivor()));
    }
    return fighter(chain.choosesStar() ? Zone.withStar(chain.survivor(), star) : chain.survivor());
  }

  private String fighter(int monster) {
    if (Zone.card(monster) == 0) {
      return "a monster";
    }
    return (name(monster) + " " + catalog.stats.attack(monster, view.terrain()))
        + ("/" + catalog.stats.defense(monster, view.terrain()))
        + (" " + catalog.card(Zone.card(monster)).stars().get(Zone.star(monster)));
  }

  private static String facing(int held) {
    return Zone.is(held, Zone.FACE_DOWN) ? ", face-down" : "";
  }

  private String inHand(int slot) {
    return described(view.hand().get(slot));
  }

  private String described(int card) {
    return name(card) + " (" + new CardText(catalog).describe(catalog.card(card)) + ")";
  }

  private String name(int held) {
    return catalog.card(Zone.card(held)).name();
  }
}
