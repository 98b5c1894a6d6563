package dev.azar.lobby;

import java.util.Map;

/** The text that the lobby takes. No test here uses a Unicode table, as those differ by JDK. */
final class TextLimits {
  private static final int LONGEST_NAME = 64;
  static final int LONGEST_CHOICES = 20_000;
  static final String NAME_RULE = "must be one line of 1 to " + LONGEST_NAME + " characters.";

  /** Unicode's own line breaks, and the controls that turn round the text shown after them. */
  private static final String BREAKS_AND_REVERSALS =
      "\u2028\u2029\u202A\u202B\u202C\u202D\u202E\u2066\u2067\u2068\u2069";

  private TextLimits() {}

  static boolean isName(String text) {
    return isLine(text, LONGEST_NAME);
  }

  /** A room stores its options and decks, and a file has no form for half of a character. */
  static boolean isStorable(String text) {
    return text.length() <= LONGEST_CHOICES && text.codePoints().noneMatch(TextLimits::isHalf);
  }

  static boolean isStorable(Map<String, String> options) {
    return isStorable(
        String.join(" ", options.keySet()) + " " + String.join(" ", options.values()));
  }

  static boolean isLine(String text, int longest) {
    return text.length() <= 2 * longest
        && text.codePointCount(0, text.length()) <= longest
        && !text.trim().isEmpty()
        && text.codePoints().noneMatch(TextLimits::isUnfit);
  }

  private static boolean isUnfit(int codePoint) {
    return Character.isISOControl(codePoint)
        || BREAKS_AND_REVERSALS.indexOf(codePoint) >= 0
        || isHalf(codePoint);
  }

  private static boolean isHalf(int codePoint) {
    return codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE;
  }
}
