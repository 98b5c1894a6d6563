package dev.azar.data.text;

import dev.azar.kernel.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The translations of packs' texts into one language, found by the text itself. */
final class PackGlossary {
  private record Pattern(Template english, String translation) {}

  private final Map<String, String> exact = new HashMap<>();
  private final List<Pattern> patterns = new ArrayList<>();

  /** Takes the rows that have this language. Of two for one text, the later wins. */
  PackGlossary(Iterable<TextFile.Row> rows, String tag) {
    rows.forEach(row -> row.in(tag).ifPresent(text -> exact.put(row.english(), text)));
    // The dialogue's rules take "Inés: " off the start of a line, and give the speaker apart.
    new TreeMap<>(exact)
        .forEach(
            (english, translation) -> {
              int colon = english.indexOf(": ");
              if (colon > 0 && !english.startsWith("{")) {
                exact.putIfAbsent(
                    english.substring(colon + 2), translation.replaceFirst("^[^:]*:\\s", ""));
              }
            });
    exact.forEach(
        (english, translation) -> {
          if (english.contains("{")) {
            patterns.add(new Pattern(Template.of(english), translation));
          }
        });
    // A text that is nothing but a placeholder would fit every other.
    patterns.removeIf(pattern -> pattern.english().fixedLength() == 0);
    patterns.sort(
        Comparator.comparingInt((Pattern pattern) -> -pattern.english().fixedLength())
            .thenComparing(Pattern::translation));
  }

  Optional<String> exactly(String written) {
    return Optional.ofNullable(exact.get(written.strip()));
  }

  Optional<String> original(String shown) {
    String wanted = Names.folded(shown);
    return exact.entrySet().stream()
        .filter(text -> !wanted.isEmpty() && Names.folded(text.getValue()).equals(wanted))
        .map(Map.Entry::getKey)
        .min(Comparator.naturalOrder());
  }

  /** Translates a text whose placeholders may have been filled in, and the names that fill them. */
  Optional<String> translate(String written) {
    return exactly(written)
        .or(() -> patterns.stream().flatMap(each -> refill(each, written).stream()).findFirst());
  }

  private Optional<String> refill(Pattern pattern, String written) {
    return pattern
        .english()
        .valuesIn(written)
        .map(values -> Template.fill(pattern.translation(), translated(values)));
  }

  private Map<String, String> translated(Map<String, String> values) {
    Map<String, String> named = new HashMap<>(values);
    named.replaceAll(
        (name, value) -> Template.isPlayers(name) ? value : exactly(value).orElse(value));
    return named;
  }
}
