package dev.azar.story;

import com.google.common.base.Splitter;
import dev.azar.duel.Card;
import dev.azar.duel.Catalog;
import dev.azar.kernel.Names;
import dev.azar.kernel.Words;
import dev.azar.kernel.internal.CommandWords;
import java.util.List;
import java.util.Optional;

/** What a person types outside a duel: the reader's words, and names as the screen shows them. */
record StoryInput(Catalog catalog, Words words) {
  private static final Splitter VERB = Splitter.on(' ').limit(2).trimResults();

  /** A choice's id is English, so a reader of a translated choice is given its number. */
  String spelled(String id, Screen screen) {
    List<Screen.Way> ways = ways(screen);
    for (int i = 0; i < ways.size(); i++) {
      if (id.equals("go " + ways.get(i).id()) && isTranslated(ways.get(i))) {
        return spelled("go " + (i + 1));
      }
    }
    return spelled(id);
  }

  String spelled(String id) {
    return verbs().spelled(id);
  }

  boolean isTranslated(Screen.Way way) {
    return !words.text(way.text()).equals(way.text());
  }

  /** Returns the line in the words that {@link StoryActionIds} reads. */
  String read(String typed, Screen screen) {
    if (ways(screen).stream().anyMatch(way -> way.id().equals(typed))) {
      return typed;
    }
    String line = verbs().read(typed);
    List<String> parts = VERB.splitToList(line);
    String verb = parts.get(0);
    String name = parts.size() > 1 ? Names.folded(parts.get(1)) : "";
    Optional<String> target =
        switch (verb) {
          case "add", "remove" -> card(name).map(card -> Integer.toString(card.id()));
          case "buy" -> card(name).flatMap(Card::password);
          case "free" ->
              catalog.rivals().stream()
                  .filter(rival -> isCalled(rival.name(), name))
                  .findFirst()
                  .map(rival -> Integer.toString(rival.id()));
          case "go" -> way(name, screen);
          default -> Optional.empty();
        };
    // A choice may be worded like a verb, as "Save" is, and then the verb is meant.
    if (parts.size() == 1 && verbs().ids().contains(verb)) {
      return line;
    }
    return target
        .map(id -> verb + " " + id)
        .or(() -> way(Names.folded(typed), screen).map(id -> "go " + id))
        .orElse(line);
  }

  private Optional<Card> card(String name) {
    return catalog.cards().stream().filter(card -> isCalled(card.name(), name)).findFirst();
  }

  private Optional<String> way(String name, Screen screen) {
    return ways(screen).stream()
        .filter(way -> isCalled(way.text(), name))
        .findFirst()
        .map(Screen.Way::id);
  }

  private boolean isCalled(String written, String folded) {
    return !folded.isEmpty() && Names.folded(words.text(written)).equals(folded);
  }

  private static List<Screen.Way> ways(Screen screen) {
    return screen instanceof Screen.Place place ? place.ways() : List.of();
  }

  private CommandWords verbs() {
    return CommandWords.of(
        words, "story", "go", "duel", "free", "forfeit", "retry", "title", "save", "buy", "deck",
        "add", "remove", "done");
  }
}
