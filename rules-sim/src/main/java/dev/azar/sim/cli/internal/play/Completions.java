package dev.azar.sim.cli.internal.play;

import com.google.common.base.Splitter;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multimap;
import dev.azar.kernel.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What Tab offers for a half-typed line. */
final class Completions {
  private static final Splitter WORDS = Splitter.onPattern(" +");

  /**
   * One offer.
   *
   * @param shown the line without the words that were typed in full
   * @param meaning empty unless the line is a whole choice
   */
  record Completion(String line, String shown, String meaning) {}

  private Completions() {}

  /** Completes the last word, whatever its case and accents, and the rest too if it is certain. */
  static List<Completion> of(String typed, Map<String, String> choices) {
    List<String> start = WORDS.splitToStream(typed.stripLeading()).map(Names::folded).toList();
    Multimap<String, String> byStart = LinkedHashMultimap.create();
    for (String choice : choices.keySet()) {
      List<String> words = WORDS.splitToList(choice);
      if (startsWith(words, start)) {
        byStart.put(String.join(" ", words.subList(0, start.size())), choice);
      }
    }
    List<Completion> found = new ArrayList<>();
    byStart
        .asMap()
        .forEach(
            (begun, whole) -> {
              String line = whole.size() == 1 ? whole.iterator().next() : begun;
              List<String> words = WORDS.splitToList(line);
              String shown = String.join(" ", words.subList(start.size() - 1, words.size()));
              String meaning = choices.getOrDefault(line, "");
              found.add(new Completion(line, shown, line.endsWith(meaning) ? "" : meaning));
            });
    return found;
  }

  private static boolean startsWith(List<String> words, List<String> start) {
    int last = start.size() - 1;
    return words.size() > last
        && IntStream.range(0, last).allMatch(i -> Names.folded(words.get(i)).equals(start.get(i)))
        && Names.folded(words.get(last)).startsWith(start.get(last));
  }
}
