package dev.azar.duel;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Names;
import dev.azar.kernel.Words;
import dev.azar.kernel.internal.CommandWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a player may look up at any time: a card, and the chart of guardian stars. */
record DuelReference(Catalog catalog, Words words) {
  private static final int MOST_LISTED = 12;

  Optional<String> answer(String typed) {
    List<String> parts = Splitter.on(' ').limit(2).trimResults().splitToList(verbs().read(typed));
    return switch (parts.get(0)) {
      case "card" -> Optional.of(cards(parts.size() > 1 ? parts.get(1) : ""));
      case "stars" -> Optional.of(stars());
      default -> Optional.empty();
    };
  }

  List<String> questions() {
    String verb = verbs().spelled("card");
    return Stream.concat(
            Stream.of(verbs().spelled("stars")),
            catalog.cards().stream().map(card -> verb + " " + words.text(card.name())))
        .toList();
  }

  private CommandWords verbs() {
    return CommandWords.of(words, "duel", "card", "stars");
  }

  /**
   * A card is found by its number or its name, or else by a part of its name in either language.
   */
  private String cards(String name) {
    String part = Names.folded(name);
    if (part.isEmpty()) {
      return words.say("duel.which-card");
    }
    List<Card> found =
        catalog
            .findCard(name)
            .map(List::of)
            .orElseGet(() -> catalog.cards().stream().filter(card -> has(card, part)).toList());
    if (found.isEmpty()) {
      return words.say("duel.no-card", "typed", name);
    }
    CardWords cards = new CardWords(catalog, words);
    List<String> lines = new ArrayList<>();
    found.stream()
        .limit(MOST_LISTED)
        .forEach(card -> lines.add("#" + card.id() + " " + cards.described(card.id())));
    if (found.size() > MOST_LISTED) {
      lines.add(words.say("duel.more-cards", "cards", found.size() - MOST_LISTED));
    }
    return String.join("\n", lines);
  }

  private boolean has(Card card, String part) {
    return Names.folded(card.name()).contains(part)
        || Names.folded(words.text(card.name())).contains(part);
  }

  private String stars() {
    List<String> lines = new ArrayList<>();
    lines.add(words.say("duel.stars", "bonus", catalog.limits.starBonus()));
    for (ImmutableList<String> cycle : catalog.starCycles) {
      lines.add(
          Stream.concat(cycle.stream(), cycle.stream().limit(1))
              .map(words::text)
              .collect(Collectors.joining(" > ", "  ", "")));
    }
    return String.join("\n", lines);
  }
}
