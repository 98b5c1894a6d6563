package dev.azar.data.text;

import com.google.common.collect.ImmutableList;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Plain text with {@code {placeholders}}. The rules fill these in English before a reader is known,
 * so the values are read back out of the result.
 *
 * @param literals the text around the placeholders; one more than there are names
 */
record Template(ImmutableList<String> literals, ImmutableList<String> names) {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{([\\w-]+)}");

  static Template of(String text) {
    return new Template(
        ImmutableList.copyOf(PLACEHOLDER.split(text, -1)),
        PLACEHOLDER
            .matcher(text)
            .results()
            .map(found -> found.group(1))
            .collect(ImmutableList.toImmutableList()));
  }

  /** Returns how much fixed text it has. Of two templates that fit, the one with more is meant. */
  int fixedLength() {
    return literals.stream().mapToInt(String::length).sum();
  }

  /** Returns the value of each placeholder, if filling them in could give this text. */
  Optional<Map<String, String>> valuesIn(String filled) {
    String first = literals.get(0);
    String last = literals.get(names.size());
    if (names.isEmpty() || filled.length() < fixedLength()) {
      return names.isEmpty() && filled.equals(first) ? Optional.of(Map.of()) : Optional.empty();
    }
    if (!filled.startsWith(first) || !filled.endsWith(last)) {
      return Optional.empty();
    }
    Map<String, String> values = new LinkedHashMap<>();
    String rest = filled.substring(first.length(), filled.length() - last.length());
    for (int i = 0; i < names.size() - 1; i++) {
      String next = literals.get(i + 1);
      // A player's name may hold the very words that follow it.
      int end = isPlayers(names.get(i)) ? rest.lastIndexOf(next) : rest.indexOf(next);
      if (end < 0) {
        return Optional.empty();
      }
      values.put(names.get(i), rest.substring(0, end));
      rest = rest.substring(end + next.length());
    }
    values.put(names.get(names.size() - 1), rest);
    return Optional.of(values);
  }

  /** Whether this placeholder holds what a player wrote, which is never translated. */
  static boolean isPlayers(String name) {
    return name.equals("name") || name.equals("typed");
  }

  /** Fills the placeholders in one pass, so that braces in a value stay text. */
  static String fill(String text, Map<String, String> values) {
    return PLACEHOLDER
        .matcher(text)
        .replaceAll(
            found -> Matcher.quoteReplacement(values.getOrDefault(found.group(1), found.group())));
  }
}
