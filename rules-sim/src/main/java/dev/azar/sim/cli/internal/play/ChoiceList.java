package dev.azar.sim.cli.internal.play;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.azar.kernel.Names;
import dev.azar.kernel.Words;
import dev.azar.sim.text.TextTable;
import java.util.Map;

/** The answer to {@code moves}. */
final class ChoiceList {
  private static final int LINE_WIDTH = 78;

  private ChoiceList() {}

  /** Lists the choices that hold a word, each with its meaning. Bare words go several to a line. */
  static String of(Map<String, String> choices, String word, Words words) {
    Map<String, String> found =
        Maps.filterEntries(
            choices,
            move -> Names.folded(move.getKey() + move.getValue()).contains(Names.folded(word)));
    if (found.isEmpty()) {
      return words.say("play.no-match", "typed", word);
    }
    TextTable table = new TextTable("l");
    if (found.values().stream().allMatch(String::isEmpty)
        && found.keySet().stream().noneMatch(id -> id.contains(" "))) {
      int widest = found.keySet().stream().mapToInt(String::length).max().orElse(0);
      Iterables.partition(found.keySet(), Math.max(1, LINE_WIDTH / (2 + widest)))
          .forEach(table::row);
    } else {
      found.forEach(
          (typed, meaning) -> table.row(typed, typed.endsWith(" " + meaning) ? "" : meaning));
    }
    return table.toString();
  }
}
