package dev.azar.data.reader.internal;

import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import dev.azar.data.Limits;

/** Counts what one pack or file holds, and stops the reading when a limit is passed. */
public final class ReadLimits {

  private long values;
  private long characters;

  /** Counts a file and returns its text, with non-breaking spaces made ordinary. */
  String admit(InputFile file) {
    String text = file.readText();
    characters += text.length();
    require(
        characters <= Limits.PACK_BYTES,
        new Location(file.name(), 0),
        "the pack is larger than",
        Limits.PACK_BYTES >> 20,
        "MB");
    return text.replace('\u00A0', ' ');
  }

  void admitValues(long count, Location place) {
    values += count;
    require(values <= Limits.VALUES, place, "there is more here than", Limits.VALUES, "values");
  }

  long values() {
    return values;
  }

  static String admitText(String text, Location place) {
    require(
        fits(text, Limits.TEXT),
        place,
        "a text is longer than",
        Limits.TEXT,
        "characters. Is a quote left open?");
    return text;
  }

  /** Whether a text has at most so many characters. An emoji is one, though it takes two chars. */
  public static boolean fits(String text, int most) {
    return text.length() <= most || text.codePointCount(0, text.length()) <= most;
  }

  static void admitDepth(int depth, Location place) {
    require(depth <= Limits.NESTING, place, "it nests deeper than", Limits.NESTING, "levels");
  }

  public static void require(
      boolean within, Location place, String excess, int limit, String unit) {
    if (!within) {
      String end = unit.endsWith("?") ? "" : ".";
      throw new BadInputException(
          place + ": " + excess + " the limit of " + limit + " " + unit + end);
    }
  }
}
