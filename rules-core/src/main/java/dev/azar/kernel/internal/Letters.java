package dev.azar.kernel.internal;

/** Unicode's letters and numbers, without the patterns for them, which fail in a browser. */
public final class Letters {
  private Letters() {}

  /** Whether a code point is a letter or a number of any script. */
  public static boolean isLetterOrNumber(int codePoint) {
    int type = Character.getType(codePoint);
    return Character.isLetterOrDigit(codePoint)
        || type == Character.LETTER_NUMBER
        || type == Character.OTHER_NUMBER;
  }

  /** Whether a text is not empty, and holds only letters, numbers and these other characters. */
  public static boolean isWord(String text, String others) {
    return !text.isEmpty()
        && text.codePoints().allMatch(next -> isLetterOrNumber(next) || others.indexOf(next) >= 0);
  }
}
