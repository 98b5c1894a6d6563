package dev.azar.duel;

import static java.util.stream.Collectors.joining;

import dev.azar.kernel.Seat;
import java.util.Optional;
import java.util.OptionalInt;

/** Events as sentences. Zones count from 1. */
final class EventText {
  private final Catalog catalog;

  EventText(Catalog catalog) {
    this.catalog = catalog;
  }

  String tell(DuelEvent event) {
    return ofTurn(event)
        .or(() -> ofPlay(event))
        .or(() -> ofBattle(event))
        .orElseGet(() -> ofEffect(event));
  }

  private Optional<String> ofTurn(DuelEvent event) {
    if (event instanceof DuelEvent.TurnBegan it) {
      return Optional.of("Turn " + it.turn() + ": seat " + it.seat() + ".");
    }
    if (event instanceof DuelEvent.Drew it) {
      String names = it.cards().toList().stream().map(this::name).collect(joining(", "));
      return by(it.seat(), "draws " + (names.isEmpty() ? it.count() : names));
    }
    if (event instanceof DuelEvent.Ended it) {
      return by(
          it.winner(),
          switch (it.ending()) {
            case LIFE -> "wins: the other side has no life points";
            case DECK_OUT -> "wins: the other side cannot draw";
            case EXODIA -> "wins: it holds every piece";
          });
    }
    if (event instanceof DuelEvent.Rewarded it) {
      return by(
          it.seat(),
          ("scores " + it.score() + ", rank " + it.rank() + ": " + it.starchips())
              + (it.starchips() == 1 ? " starchip" : " starchips")
              + (it.drop().isPresent() ? " and " + name(it.drop().getAsInt()) : ""));
    }
    return Optional.empty();
  }

  private Optional<String> ofPlay(DuelEvent event) {
    if (event instanceof DuelEvent.Fused it) {
      return by(
          it.seat(),
          "fuses " + name(it.first()) + " and " + name(it.second()) + " into " + name(it.result()));
    }
    if (event instanceof DuelEvent.Equipped it) {
      return by(
          it.seat(),
          "equips " + name(it.monster()) + " with " + name(it.equip()) + ": +" + it.amount());
    }
    if (event instanceof DuelEvent.Discarded it) {
      return by(it.seat(), "discards " + name(it.card()));
    }
    if (event instanceof DuelEvent.Summoned it) {
      return by(
          it.seat(),
          "places "
              + name(it.card(), "a monster")
              + (it.faceDown() ? " face-down" : "")
              + " in "
              + zone(it.zone()));
    }
    if (event instanceof DuelEvent.CardSet it) {
      return by(it.seat(), "sets " + name(it.card(), "a card") + " in back-row " + zone(it.zone()));
    }
    if (event instanceof DuelEvent.Activated it) {
      return by(it.seat(), "turns up " + name(it.card()) + " in back-row " + zone(it.zone()));
    }
    if (event instanceof DuelEvent.Resolved it) {
      return by(it.seat(), "casts " + name(it.card()));
    }
    return event instanceof DuelEvent.Sacrificed it
        ? by(it.seat(), "gives up " + name(it.card()))
        : Optional.empty();
  }

  private Optional<String> ofBattle(DuelEvent event) {
    if (event instanceof DuelEvent.Switched it) {
      return by(
          it.seat(),
          "has "
              + zone(it.zone())
              + " in "
              + (it.defending() ? "defence" : "attack")
              + " position");
    }
    if (event instanceof DuelEvent.Attacked it) {
      return by(
          it.seat(),
          "attacks "
              + (it.target().isPresent() ? zone(it.target().getAsInt()) : "directly")
              + " with "
              + name(it.card()));
    }
    if (event instanceof DuelEvent.Revealed it) {
      return by(it.seat(), "shows " + name(it.card()) + " in " + zone(it.zone()));
    }
    if (event instanceof DuelEvent.Fought it) {
      return Optional.of(
          (it.margin() == 0
                  ? "The fight is even"
                  : "The attacker "
                      + (it.margin() > 0 ? "wins" : "loses")
                      + " by "
                      + Math.abs(it.margin()))
              + (it.starBonus() == 0
                  ? "."
                  : ", with " + signed(it.starBonus()) + " from the stars."));
    }
    if (event instanceof DuelEvent.TrapFired it) {
      return by(it.seat(), "springs " + name(it.card()));
    }
    return event instanceof DuelEvent.Destroyed it
        ? by(it.seat(), "loses " + name(it.card(), "a face-down card"))
        : Optional.empty();
  }

  private String ofEffect(DuelEvent event) {
    if (event instanceof DuelEvent.Modified it) {
      return "Seat "
          + it.seat()
          + "'s monster in "
          + zone(it.zone())
          + " takes "
          + signed(it.change())
          + ".";
    }
    if (event instanceof DuelEvent.LifeChanged it) {
      return "Seat "
          + it.seat()
          + " has "
          + it.life()
          + " life points ("
          + signed(it.change())
          + ").";
    }
    if (event instanceof DuelEvent.SwordsRaised it) {
      return "Seat " + it.seat() + " is under Swords.";
    }
    return "The terrain is now "
        + catalog.terrainName(((DuelEvent.TerrainChanged) event).terrain())
        + ".";
  }

  private static Optional<String> by(Seat seat, String deed) {
    return Optional.of("Seat " + seat + " " + deed + ".");
  }

  private static String zone(int zone) {
    return "zone " + (zone + 1);
  }

  private static String signed(int amount) {
    return (amount > 0 ? "+" : "") + amount;
  }

  private String name(int card) {
    return catalog.card(card).name();
  }

  private String name(OptionalInt card, String hidden) {
    return card.isPresent() ? name(card.getAsInt()) : hidden;
  }
}
