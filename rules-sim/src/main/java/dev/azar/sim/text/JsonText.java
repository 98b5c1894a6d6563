package dev.azar.sim.text;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.Collection;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The JSON that commands print, from maps, lists, text, numbers and booleans. Jackson escapes the
 * text. Its pretty printer is not used, because it cannot keep only the innermost maps on one line.
 */
public final class JsonText {
  private JsonText() {}

  /** Writes a value on one line if it holds no map, and otherwise with a line for each entry. */
  public static String of(Object value) {
    return write(value, "");
  }

  private static String write(Object value, String indent) {
    if (value instanceof Map<?, ?> map) {
      return enclose(
          "{",
          map.entrySet().stream()
              .map(entry -> quote(entry.getKey()) + ": " + write(entry.getValue(), indent + "  ")),
          "}",
          map.values(),
          indent);
    }
    if (value instanceof Collection<?> items) {
      return enclose(
          "[", items.stream().map(item -> write(item, indent + "  ")), "]", items, indent);
    }
    if (value instanceof Double number) {
      return Double.isFinite(number) ? Figures.plain(number) : "null";
    }
    return value instanceof Number || value instanceof Boolean ? value.toString() : quote(value);
  }

  private static String enclose(
      String open, Stream<String> parts, String close, Collection<?> values, String indent) {
    return values.stream().noneMatch(JsonText::holdsMap)
        ? parts.collect(joining(", ", open, close))
        : parts.collect(joining(",\n  " + indent, open + "\n  " + indent, "\n" + indent + close));
  }

  private static boolean holdsMap(Object value) {
    return value instanceof Map
        || (value instanceof Collection<?> items && items.stream().anyMatch(JsonText::holdsMap));
  }

  private static String quote(Object text) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text.toString())) + '"';
  }
}
