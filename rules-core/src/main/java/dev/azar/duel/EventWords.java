package dev.azar.duel;

import dev.azar.kernel.Audience;
import dev.azar.kernel.Names;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Words;
import java.util.List;
import java.util.OptionalInt;

/** Events in the reader's language. Zones count from 1. */
final class EventWords {
  private final CardWords cards;
  private final Audience audience;
  private final Words words;

  EventWords(Catalog catalog, Audience audience) {
    this.audience = audience;
    this.words = audience.words();
    this.cards = new CardWords(catalog, words);
  }

  String tell(DuelEvent event) {
    if (event instanceof DuelEvent.TurnBegan it) {
      return audience.about(it.seat(), "duel.turn-began", "turn", it.turn());
    } else if (event instanceof DuelEvent.Drew it) {
      List<String> drawn = it.cards().toList().stream().map(cards::name).toList();
      return drawn.isEmpty()
          ? audience.about(it.seat(), "duel.drew.unseen", "count", it.count())
          : audience.about(it.seat(), "duel.drew", "cards", words.list(drawn));
    } else if (event instanceof DuelEvent.Ended it) {
      return audience.about(it.winner(), "duel.won." + Names.of(it.ending()));
    } else if (event instanceof DuelEvent.Rewarded it) {
      return audience.about(
          it.seat(),
          it.drop().isPresent() ? "duel.rewarded.card" : "duel.rewarded",
          "score",
          it.score(),
          "rank",
          it.rank(),
          "starchips",
          words.say("duel.starchips", "count", it.starchips()),
          "card",
          it.drop().isPresent() ? cards.name(it.drop().getAsInt()) : "");
    }
    return ofPlay(event);
  }

  private String ofPlay(DuelEvent event) {
    if (event instanceof DuelEvent.Fused it) {
      return audience.about(
          it.seat(),
          "duel.fused",
          "first",
          cards.name(it.first()),
          "second",
          cards.name(it.second()),
          "result",
          cards.name(it.result()));
    } else if (event instanceof DuelEvent.Equipped it) {
      return audience.about(
          it.seat(),
          "duel.equipped",
          "monster",
          cards.name(it.monster()),
          "equip",
          cards.name(it.equip()),
          "change",
          signed(it.amount()));
    } else if (event instanceof DuelEvent.Discarded it) {
      return with(it.seat(), "duel.discarded", it.card());
    } else if (event instanceof DuelEvent.Summoned it) {
      return at(
          it.seat(),
          it.faceDown() ? "duel.summoned.face-down" : "duel.summoned",
          name(it.card(), "duel.a-monster"),
          it.zone());
    } else if (event instanceof DuelEvent.CardSet it) {
      return at(it.seat(), "duel.set", name(it.card(), "duel.a-card"), it.zone());
    } else if (event instanceof DuelEvent.Activated it) {
      return at(it.seat(), "duel.activated", cards.name(it.card()), it.zone());
    } else if (event instanceof DuelEvent.Resolved it) {
      return with(it.seat(), "duel.resolved", it.card());
    } else if (event instanceof DuelEvent.Sacrificed it) {
      return with(it.seat(), "duel.sacrificed", it.card());
    }
    return ofBattle(event);
  }

  private String ofBattle(DuelEvent event) {
    if (event instanceof DuelEvent.Switched it) {
      return audience.about(
          it.seat(),
          it.defending() ? "duel.switched.defence" : "duel.switched.attack",
          "zone",
          it.zone() + 1);
    } else if (event instanceof DuelEvent.Attacked it) {
      return it.target().isPresent()
          ? at(it.seat(), "duel.attacked", cards.name(it.card()), it.target().getAsInt())
          : with(it.seat(), "duel.attacked.directly", it.card());
    } else if (event instanceof DuelEvent.Revealed it) {
      return at(it.seat(), "duel.revealed", cards.name(it.card()), it.zone());
    } else if (event instanceof DuelEvent.Fought it) {
      String result =
          words.say(
              it.margin() == 0
                  ? "duel.result.even"
                  : it.margin() > 0 ? "duel.result.won" : "duel.result.lost",
              "margin",
              Math.abs(it.margin()));
      return words.say(
          it.starBonus() == 0 ? "duel.fought" : "duel.fought.stars",
          "result",
          result,
          "change",
          signed(it.starBonus()));
    } else if (event instanceof DuelEvent.TrapFired it) {
      return with(it.seat(), "duel.trap-fired", it.card());
    } else if (event instanceof DuelEvent.Destroyed it) {
      return audience.about(
          it.seat(), "duel.destroyed", "card", name(it.card(), "duel.a-face-down-card"));
    }
    return ofEffect(event);
  }

  private String ofEffect(DuelEvent event) {
    if (event instanceof DuelEvent.Modified it) {
      return audience.about(
          it.seat(), "duel.modified", "zone", it.zone() + 1, "change", signed(it.change()));
    } else if (event instanceof DuelEvent.LifeChanged it) {
      return audience.about(
          it.seat(),
          "duel.life-changed",
          "life",
          words.say("duel.life-points", "count", it.life()),
          "change",
          signed(it.change()));
    } else if (event instanceof DuelEvent.SwordsRaised it) {
      return audience.about(it.seat(), "duel.swords-raised");
    }
    return words.say(
        "duel.terrain-changed",
        "terrain",
        cards.terrain(((DuelEvent.TerrainChanged) event).terrain()));
  }

  private String with(Seat seat, String key, int card) {
    return audience.about(seat, key, "card", cards.name(card));
  }

  private String at(Seat seat, String key, String card, int zone) {
    return audience.about(seat, key, "card", card, "zone", zone + 1);
  }

  private String signed(int amount) {
    return words.say(amount < 0 ? "duel.minus" : "duel.plus", "amount", Math.abs(amount));
  }

  private String name(OptionalInt card, String hiddenKey) {
    return card.isPresent() ? cards.name(card.getAsInt()) : words.say(hiddenKey);
  }
}
