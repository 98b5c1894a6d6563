package dev.azar.duel;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import java.util.Optional;

/** Names the cards, rivals and terrains that events hold by number. */
final class EventNames {
  private EventNames() {}

  static Optional<String> of(Catalog catalog, String field, String id) {
    return switch (field) {
      case "card", "first", "second", "result", "monster", "equip", "drop" -> card(catalog, id);
      case "cards" ->
          Optional.of(
              Splitter.on(' ').omitEmptyStrings().splitToList(id).stream()
                  .map(each -> card(catalog, each).orElse(each))
                  .collect(joining("; ")));
      case "rival" -> number(id).flatMap(catalog::findRival).map(Rival::name);
      case "terrain" -> number(id).map(catalog::terrainName);
      default -> Optional.empty();
    };
  }

  private static Optional<String> card(Catalog catalog, String id) {
    return number(id).flatMap(number -> catalog.findCard(number.intValue())).map(Card::name);
  }

  private static Optional<Integer> number(String id) {
    return Optional.ofNullable(Ints.tryParse(id));
  }
}
