package dev.azar.limbo;

import com.google.common.base.CharMatcher;
import dev.azar.kernel.AsText;
import dev.azar.kernel.Step;

/**
 * A name or an epitaph as the {@link TextFilter} left it. Commands carry this and never raw text:
 * Unicode tables differ between JDKs, so a replay that cleaned again could differ too.
 */
@AsText("A name or an epitaph that the text filter has passed.")
public record CleanText(String text) {
  /** Reads stored text, on trust. What a player typed goes through the filter instead. */
  public static CleanText parse(String stored) {
    return new CleanText(stored);
  }

  @Override
  public String toString() {
    return text;
  }

  /** What can be checked with no Unicode table, in case a host skipped the filter. */
  boolean isPlausible(int characters, TextRules rules) {
    return !text.isEmpty()
        && text.length() <= 2 * rules.codePoints() * characters
        && CharMatcher.javaIsoControl().matchesNoneOf(text)
        && isWellFormed(text);
  }

  /** Half of a surrogate pair, as when an emoji is cut in two, has no form in UTF-8. */
  static boolean isWellFormed(String text) {
    int at = 0;
    while (at < text.length()) {
      int point = text.codePointAt(at);
      if (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE) {
        return false;
      }
      at += Character.charCount(point);
    }
    return true;
  }

  static Step.Refused<Limbo, LimboEvent> notCleaned() {
    return new Step.Refused<>("limbo.not-cleaned", "That text has not been through the filter.");
  }
}
