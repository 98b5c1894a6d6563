package dev.azar.duel;

import static java.util.stream.Collectors.joining;

import dev.azar.kernel.Seat;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/** Events as sentences. Zones count from 1. */
final class EventText {
  private final Catalog catalog;
  private final Optional<Seat> reader;
  private final Function<Seat, String> names;

  /** The reader's seat is "you", and any other goes by its name. */
  EventText(Catalog catalog, Optional<Seat> reader, Function<Seat, String> names) {
    this.catalog = catalog;
    this.reader = reader;
    this.names = names;
  }

  String tell(DuelEvent event) {
    return ofTurn(event)
        .or(() -> ofPlay(event))
        .or(() -> ofBattle(event))
        .or(() -> ofEffect(event))
        .orElseThrow();
  }

  private Optional<String> ofTurn(DuelEvent event) {
    if (event instanceof DuelEvent.TurnBegan it) {
      return by(it.seat(), "begin", "turn " + it.turn());
    }
    if (event instanceof DuelEvent.Drew it) {
      String drawn = it.cards().toList().stream().map(this::name).collect(joining(", "));
      return by(it.seat(), "draw", drawn.isEmpty() ? counted(it.count(), "card") : drawn);
    }
    if (event instanceof DuelEvent.Ended it) {
      return by(
          it.winner(),
          "win",
          switch (it.ending()) {
            case LIFE -> "on life points";
            case DECK_OUT -> "as the other side cannot draw";
            case EXODIA -> "with every piece in hand";
          });
    }
    if (event instanceof DuelEvent.Rewarded it) {
      return by(
          it.seat(),
          "score",
          (it.score() + ", rank " + it.rank() + ": " + counted(it.starchips(), "starchip"))
              + (it.drop().isPresent() ? " and " + name(it.drop().getAsInt()) : ""));
    }
    return Optional.empty();
  }

  private Optional<String> ofPlay(DuelEvent event) {
    if (event instanceof DuelEvent.Fused it) {
      return by(
          it.seat(),
          "fuse",
          name(it.first()) + " and " + name(it.second()) + " into " + name(it.result()));
    }
    if (event instanceof DuelEvent.Equipped it) {
      return by(
          it.seat(),
          "equip",
          name(it.monster()) + " with " + name(it.equip()) + ": " + signed(it.amount()));
    }
    if (event instanceof DuelEvent.Discarded it) {
      return by(it.seat(), "discard", name(it.card()));
    }
    if (event instanceof DuelEvent.Summoned it) {
      return by(
          it.seat(),
          "place",
          name(it.card(), "a monster")
              + (it.faceDown() ? " face-down in " : " in ")
              + zone(it.zone()));
    }
    if (event instanceof DuelEvent.CardSet it) {
      return by(it.seat(), "set", name(it.card(), "a card") + " in back-row " + zone(it.zone()));
    }
    if (event instanceof DuelEvent.Activated it) {
      return by(it.seat(), "turn", "up " + name(it.card()) + " in back-row " + zone(it.zone()));
    }
    if (event instanceof DuelEvent.Resolved it) {
      return by(it.seat(), "cast", name(it.card()));
    }
    return event instanceof DuelEvent.Sacrificed it
        ? by(it.seat(), "give", "up " + name(it.card()))
        : Optional.empty();
  }

  private Optional<String> ofBattle(DuelEvent event) {
    if (event instanceof DuelEvent.Switched it) {
      return by(
          it.seat(),
          "have",
          zone(it.zone()) + (it.defending() ? " in defence position" : " in attack position"));
    }
    if (event instanceof DuelEvent.Attacked it) {
      String target = it.target().isPresent() ? zone(it.target().getAsInt()) : "directly";
      return by(it.seat(), "attack", target + " with " + name(it.card()));
    }
    if (event instanceof DuelEvent.Revealed it) {
      return by(it.seat(), "show", name(it.card()) + " in " + zone(it.zone()));
    }
    if (event instanceof DuelEvent.Fought it) {
      return Optional.of(
          result(it.margin())
              + (it.starBonus() == 0
                  ? "."
                  : ", with " + signed(it.starBonus()) + " from the stars."));
    }
    if (event instanceof DuelEvent.TrapFired it) {
      return by(it.seat(), "spring", name(it.card()));
    }
    return event instanceof DuelEvent.Destroyed it
        ? by(it.seat(), "lose", name(it.card(), "a face-down card"))
        : Optional.empty();
  }

  private Optional<String> ofEffect(DuelEvent event) {
    if (event instanceof DuelEvent.Modified it) {
      String whose = isReader(it.seat()) ? "Your" : names.apply(it.seat()) + "'s";
      return Optional.of(
          whose + " monster in " + zone(it.zone()) + " takes " + signed(it.change()) + ".");
    }
    if (event instanceof DuelEvent.LifeChanged it) {
      return by(
          it.seat(), "have", counted(it.life(), "life point") + " (" + signed(it.change()) + ")");
    }
    if (event instanceof DuelEvent.SwordsRaised it) {
      return by(it.seat(), "come", "under Swords");
    }
    return event instanceof DuelEvent.TerrainChanged it
        ? Optional.of("The terrain is now " + catalog.terrainName(it.terrain()) + ".")
        : Optional.empty();
  }

  /** The verb is given as it follows "you". */
  private Optional<String> by(Seat seat, String verb, String rest) {
    String opening =
        isReader(seat)
            ? "You " + verb
            : names.apply(seat) + " " + (verb.equals("have") ? "has" : verb + "s");
    return Optional.of(opening + " " + rest + ".");
  }

  private boolean isReader(Seat seat) {
    return reader.filter(seat::equals).isPresent();
  }

  private static String result(int margin) {
    if (margin == 0) {
      return "The fight is even";
    }
    return margin > 0 ? "The attacker wins by " + margin : "The attacker loses by " + -margin;
  }

  private static String counted(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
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
