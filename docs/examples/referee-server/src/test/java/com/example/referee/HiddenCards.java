package com.example.referee;

import com.fasterxml.jackson.databind.JsonNode;
import dev.azar.data.Json;
import dev.azar.duel.Card;
import dev.azar.duel.Duel;
import dev.azar.kernel.Match;
import dev.azar.kernel.Seat;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Works out which cards a viewer may not know, from the true duel and with none of the code that
 * hides them, and finds the cards that a message holds.
 */
final class HiddenCards {
  private static final Set<String> CARD_KEYS =
      Set.of("card", "first", "second", "result", "monster", "equip", "drop");
  private static final Set<String> NOT_CARDS = Set.of("seat", "viewer", "winner", "picks");
  private static final Pattern PACKED = Pattern.compile("[0-9?bdfs+\\- ]+");
  private static final Pattern LEADING_NUMBER = Pattern.compile("(?<![^ ])[0-9]+");
  private static final List<Card> CARDS = Duels.PACK.content().catalog().cards();

  private final Set<Integer> hidden = new HashSet<>();

  /** At first it is the other decks, but for the cards that the viewer's own deck has too. */
  HiddenCards(Match opening, Optional<Seat> viewer) {
    Duel duel = Json.read(opening.save().state(), Duel.class);
    Seat.upTo(2).forEach(seat -> hidden.addAll(packed(duel.side(seat).cards().toString())));
    viewer.ifPresent(own -> hidden.removeAll(packed(duel.side(own).cards().toString())));
  }

  /**
   * A card becomes known when a step shows its face: in any event but a draw or a face-down one.
   */
  void learnFrom(Match after) {
    for (String stored : after.events()) {
      JsonNode event = Json.read(stored, JsonNode.class);
      if (!event.path("@type").asText().equals("drew") && !event.path("faceDown").asBoolean()) {
        hidden.removeAll(cardsIn("", event));
      }
    }
  }

  /** Returns the hidden cards that the message holds, by number or by name. */
  Set<Integer> leakedBy(String message) {
    Set<Integer> cards = cardsIn("", Json.read(message, JsonNode.class));
    // The longest names go first, since one name may be a part of another.
    String rest = message;
    for (Card card :
        CARDS.stream().sorted((one, two) -> two.name().length() - one.name().length()).toList()) {
      if (rest.contains(card.name())) {
        cards.add(card.id());
        rest = rest.replace(card.name(), "");
      }
    }
    cards.retainAll(hidden);
    return cards;
  }

  private static Set<Integer> cardsIn(String key, JsonNode node) {
    Set<Integer> cards = new HashSet<>();
    if (node.isObject()) {
      node.properties().forEach(field -> cards.addAll(cardsIn(field.getKey(), field.getValue())));
    } else if (node.isArray()) {
      boolean seats = key.equals("seats") || key.equals("winners");
      node.forEach(item -> cards.addAll(cardsIn(seats ? "seat" : key, item)));
    } else if (node.isInt() && CARD_KEYS.contains(key)) {
      cards.add(node.intValue());
    } else if (node.isTextual() && node.asText().startsWith("{")) {
      cards.addAll(cardsIn(key, Json.read(node.asText(), JsonNode.class)));
    } else if (node.isTextual() && !NOT_CARDS.contains(key)) {
      cards.addAll(packed(node.asText()));
    }
    return cards;
  }

  private static List<Integer> packed(String text) {
    return PACKED.matcher(text).matches()
        ? LEADING_NUMBER.matcher(text).results().map(word -> Integer.valueOf(word.group())).toList()
        : List.of();
  }
}
