package dev.azar.duel;

import dev.azar.kernel.Audience;
import dev.azar.kernel.Presenter;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A duel in the reader's language. Its sentences are in {@code azar/texts/duel.csv}. */
final class DuelPresenter implements Presenter<DuelAction, DuelEvent, DuelView> {
  private final Catalog catalog;
  private final Audience audience;
  private final Words words;
  private final CardWords cards;

  DuelPresenter(Catalog catalog, Audience audience) {
    this.catalog = catalog;
    this.audience = audience;
    this.words = audience.words();
    this.cards = new CardWords(catalog, words);
  }

  @Override
  public String draw(DuelView view) {
    boolean moving = Duel.moverOf(view.turn()).equals(view.seat());
    List<String> lines = new ArrayList<>();
    lines.add(
        words.say(
            view.terms().lockedTerrain().isPresent() ? "duel.heading.locked" : "duel.heading",
            "turn",
            view.turn(),
            "terrain",
            cards.terrain(view.terrain())));
    lines.add(
        side(new Seat(1 - view.seat().number()), view.other(), view.otherHand(), view.otherDeck()));
    lines.addAll(zones(view.other(), view.terrain(), !moving));
    lines.add(side(view.seat(), view.own(), view.held(), view.deckSize()));
    lines.addAll(zones(view.own(), view.terrain(), moving));
    lines.add(words.say("duel.hand"));
    for (int slot = 0; slot < view.hand().size(); slot++) {
      if (slot == view.held()) {
        lines.add(words.say("duel.window"));
      }
      lines.add(
          "  "
              + (slot + 1)
              + (view.picks().contains(slot) ? "* " : "  ")
              + cards.described(view.hand().get(slot)));
    }
    if (view.finish().isEmpty() && moving) {
      lines.add(prompt(view));
    }
    return String.join("\n", lines);
  }

  @Override
  public List<String> narrate(List<DuelEvent> events, DuelView view) {
    return events.stream().map(new EventWords(catalog, audience)::tell).toList();
  }

  @Override
  public String explain(DuelAction action, DuelView view) {
    Row own = view.own().monsters();
    if (action instanceof DuelAction.Pick pick) {
      return cards.described(view.hand().get(pick.slot()));
    } else if (action instanceof DuelAction.Place place) {
      Chain chain = Chain.of(catalog, own.get(place.zone()), view.hand(), view.picks(), null);
      String facing =
          words.say(own.holds(place.zone()) ? "duel.explain.scored-face-down" : "duel.face-down");
      return result(chain, place.star(), view) + (place.faceDown() ? ", " + facing : "");
    } else if (action instanceof DuelAction.SetCard set) {
      return setting(set, view);
    } else if (action instanceof DuelAction.Cast) {
      return cards.described(view.hand().get(view.picks().get(0)));
    } else if (action instanceof DuelAction.Switch turned) {
      int monster = own.get(turned.zone());
      return words.say(
          Zone.is(monster, Zone.DEFENDING) ? "duel.explain.to-attack" : "duel.explain.to-defence",
          "card",
          name(monster));
    } else if (action instanceof DuelAction.Attack attack) {
      return fight(own.get(attack.zone()), view.other().monsters().get(attack.target()), view);
    } else if (action instanceof DuelAction.AttackDirectly attack) {
      int monster = own.get(attack.zone());
      return words.say(
          "duel.explain.directly",
          "card",
          name(monster),
          "damage",
          catalog.stats.attack(monster, view.terrain()));
    } else if (action instanceof DuelAction.UseEquip use) {
      return result(
          Chain.ofSetEquip(
              catalog, view.own().backRow().get(use.zone()), own.get(use.target()), null),
          use.star(),
          view);
    } else if (action instanceof DuelAction.Use use) {
      int card = Zone.card(view.own().backRow().get(use.zone()));
      return catalog.facts.kind(card) == CardKind.TRAP
          ? words.say("duel.explain.throws-away", "card", name(card))
          : cards.described(card);
    }
    return words.say("duel.explain.end");
  }

  @Override
  public Optional<String> answer(String typed, DuelView view) {
    return new DuelReference(catalog, words).answer(typed);
  }

  @Override
  public List<String> questions(DuelView view) {
    return new DuelReference(catalog, words).questions();
  }

  @Override
  public String spelled(String id, DuelView view) {
    return new DuelInput(catalog, words).spelled(id);
  }

  @Override
  public List<String> actionsIn(String typed, DuelView view) {
    return new DuelInput(catalog, words).actionsIn(typed, view);
  }

  private String setting(DuelAction.SetCard set, DuelView view) {
    int occupant = view.own().backRow().get(set.zone());
    if (occupant == Zone.EMPTY) {
      return words.say(set.faceDown() ? "duel.explain.set" : "duel.explain.set.face-up");
    }
    if (catalog.consoleRules) {
      return words.say("duel.explain.set.replacing", "card", name(occupant));
    }
    Chain chain = Chain.of(catalog, Zone.card(occupant), view.hand(), view.picks(), null);
    return words.say(
        "duel.explain.chains", "card", name(occupant), "result", result(chain, 0, view));
  }

  private String prompt(DuelView view) {
    if (view.phase() == Phase.FIELD) {
      return words.say("duel.next.field");
    }
    if (view.picks().size() == 0) {
      return words.say("duel.next.pick");
    }
    Chain chain = Chain.of(catalog, Zone.EMPTY, view.hand(), view.picks(), null);
    int wasted = view.picks().size() - 1 - chain.fusions() - chain.equips();
    CardKind kind = catalog.facts.kind(Zone.card(chain.survivor()));
    String next =
        view.picks().size() > 1
            ? "duel.next.chain"
            : switch (kind) {
              case MONSTER -> "duel.next.monster";
              case MAGIC, RITUAL -> "duel.next.magic";
              case EQUIP -> "duel.next.equip";
              case TRAP -> "duel.next.trap";
            };
    return words.say(
            wasted > 0 ? "duel.so-far.wasting" : "duel.so-far",
            "card",
            chain.endsInMonster() ? result(chain, 0, view) : name(chain.survivor()),
            "wasted",
            wasted)
        + "\n"
        + words.say(next);
  }

  private String side(Seat seat, Field field, int hand, int deck) {
    return words.say(
        field.swords() > 0 ? "duel.side.swords" : "duel.side",
        "owner",
        audience.label(seat),
        "life",
        field.life(),
        "hand",
        hand,
        "deck",
        deck,
        "swords",
        field.swords());
  }

  private List<String> zones(Field field, int terrain, boolean moving) {
    List<String> lines = new ArrayList<>();
    for (int zone = 0; zone < field.monsters().size(); zone++) {
      int monster = field.monsters().get(zone);
      if (monster != Zone.EMPTY) {
        lines.add(
            ("  " + words.say("duel.zone", "zone", zone + 1) + "  " + fighter(monster, terrain))
                + (", "
                    + words.say(
                        Zone.is(monster, Zone.DEFENDING) ? "duel.defending" : "duel.attacking"))
                + facing(monster)
                + (moving && Zone.is(monster, Zone.SPENT) ? ", " + words.say("duel.spent") : ""));
      }
    }
    for (int zone = 0; zone < field.backRow().size(); zone++) {
      int held = field.backRow().get(zone);
      if (held != Zone.EMPTY) {
        String card =
            Zone.card(held) == 0 ? words.say("duel.a-card") : cards.described(Zone.card(held));
        lines.add("  " + words.say("duel.back", "zone", zone + 1) + "  " + card + facing(held));
      }
    }
    return lines;
  }

  private String fight(int attacker, int target, DuelView view) {
    if (Zone.card(target) == 0) {
      return words.say("duel.explain.attack.unseen", "card", name(attacker));
    }
    int margin = catalog.stats.margin(attacker, target, view.terrain());
    return words.say(
        margin > 0
            ? "duel.explain.attack.wins"
            : margin < 0 ? "duel.explain.attack.loses" : "duel.explain.attack.ties",
        "card",
        name(attacker),
        "target",
        name(target),
        "margin",
        Math.abs(margin));
  }

  private String result(Chain chain, int star, DuelView view) {
    if (!chain.endsInMonster()) {
      return words.say(
          "duel.explain.uses-up", "card", cards.described(Zone.card(chain.survivor())));
    }
    return fighter(
        chain.choosesStar() ? Zone.withStar(chain.survivor(), star) : chain.survivor(),
        view.terrain());
  }

  private String fighter(int monster, int terrain) {
    if (Zone.card(monster) == 0) {
      return words.say("duel.a-monster");
    }
    return (name(monster) + " " + catalog.stats.attack(monster, terrain))
        + ("/" + catalog.stats.defense(monster, terrain))
        + (" " + words.text(catalog.card(Zone.card(monster)).stars().get(Zone.star(monster))));
  }

  private String facing(int held) {
    return Zone.is(held, Zone.FACE_DOWN) ? ", " + words.say("duel.face-down") : "";
  }

  private String name(int held) {
    return cards.name(Zone.card(held));
  }
}
