package dev.azar.lobby;

/** The text that the lobby takes. No test here uses a Unicode table, as those differ by JDK. */
final class Lines {
  private static final int LONGEST_NAME = 64;
  static final String NAME_RULE = "must be one line of 1 to " + LONGEST_NAME + " characters.";

  private Lines() {}

  static boolean isName(String text) {
    return isLine(text, LONGEST_NAME);
  }

  static boolean isLine(String text, int longest) {
    return text.length() <= 2 * longest
        && text.codePointCount(0, text.length()) <= longest
        && !text.trim().isEmpty()
        && text.codePoints().noneMatch(Lines::isUnfit);
  }

  private static boolean isUnfit(int codePoint) {
    return Character.isISOControl(codePoint)
        || (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE);
  }
}
