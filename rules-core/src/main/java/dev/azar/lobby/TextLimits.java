package dev.azar.lobby;

/** The text that the lobby takes. No test here uses a Unicode table, as those differ by JDK. */
final class TextLimits {
  private static final int LONGEST_NAME = 64;
  static final String NAME_RULE = "must be one line of 1 to " + LONGEST_NAME + " characters.";

  /** Unicode's own line breaks, and the controls that turn round the text shown after them. */
  private static final String BREAKS_AND_REVERSALS =
      "\u2028\u2029\u202A\u202B\u202C\u202D\u202E\u2066\u2067\u2068\u2069";

  private TextLimits() {}

  static boolean isName(String text) {
    return isLine(text, LONGEST_NAME);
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
        || (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE);
  }
}
