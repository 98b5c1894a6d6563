package dev.azar.limbo;

import com.google.common.base.CharMatcher;
import dev.azar.kernel.AsText;

/**
 * A name or an epitaph as the {@link TextFilter} left it. Commands carry this and never raw text:
 * Unicode tables differ between JDKs, so a replay that cleaned again could differ too.
 */
@AsText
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
        && CharMatcher.javaIsoControl().matchesNoneOf(text);
  }
}
