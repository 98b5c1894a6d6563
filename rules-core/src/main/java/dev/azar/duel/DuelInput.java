package dev.azar.duel;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.azar.kernel.Names;
import dev.azar.kernel.Words;
import dev.azar.kernel.internal.CommandWords;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What a person types in a duel: the reader's words for its actions, and their short forms. */
final class DuelInput {
  private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');
  private static final Splitter PARTS = Splitter.on(CharMatcher.anyOf(" ,+")).omitEmptyStrings();

  private final CardWords cards;
  private final CommandWords verbs;
  private final CommandWords options;

  DuelInput(Catalog catalog, Words words) {
    this.cards = new CardWords(catalog, words);
    this.verbs =
        CommandWords.of(
            words, "duel", "pick", "place", "set", "cast", "switch", "attack", "use", "end");
    this.options = CommandWords.of(words, "duel", "star2", "down", "up");
  }

  String spelled(String id) {
    return verbs.spelled(
        String.join(" ", Lists.transform(PARTS.splitToList(id), options::spelled)));
  }

  /** Numbers alone are picks, and a card that is given no zone takes the first free one. */
  List<String> actionsIn(String typed, DuelView view) {
    String line = verbs.read(typed);
    List<String> parts = PARTS.splitToList(line);
    if (parts.isEmpty() || (view.phase() == Phase.FIELD && areNumbers(parts))) {
      return List.of(typed);
    }
    String verb = parts.get(0);
    List<String> rest = parts.subList(1, parts.size());
    if (areNumbers(parts)) {
      return picks(parts);
    } else if (verb.equals("pick") && !rest.isEmpty()) {
      return areNumbers(rest) ? picks(rest) : List.of(pickByName(line, rest, view));
    } else if (!verbs.ids().contains(verb)) {
      return List.of(typed);
    }
    List<String> id = new ArrayList<>(List.of(verb));
    for (String left = String.join(" ", rest); !left.isEmpty(); ) {
      List<String> next = PARTS.limit(2).splitToList(options.read(left));
      id.add(next.get(0));
      left = next.size() > 1 ? next.get(1) : "";
    }
    if ((verb.equals("place") || verb.equals("set"))
        && id.stream().noneMatch(DIGITS::matchesAllOf)) {
      Row row = verb.equals("place") ? view.own().monsters() : view.own().backRow();
      IntStream.range(0, row.size())
          .filter(zone -> !row.holds(zone))
          .findFirst()
          .ifPresent(zone -> id.add(1, Integer.toString(zone + 1)));
    }
    return List.of(String.join(" ", id));
  }

  private String pickByName(String line, List<String> name, DuelView view) {
    String wanted = Names.folded(String.join(" ", name));
    for (int slot = 0; slot < view.hand().size(); slot++) {
      if (!view.picks().contains(slot)
          && Names.folded(cards.name(view.hand().get(slot))).equals(wanted)) {
        return "pick " + (slot + 1);
      }
    }
    return line;
  }

  private static List<String> picks(List<String> slots) {
    return slots.stream().map(slot -> "pick " + slot).toList();
  }

  private static boolean areNumbers(List<String> parts) {
    return parts.stream().allMatch(DIGITS::matchesAllOf);
  }
}
