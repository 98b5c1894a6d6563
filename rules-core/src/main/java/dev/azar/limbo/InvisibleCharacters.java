package dev.azar.limbo;

/** Takes out of a text what a reader cannot see. */
final class InvisibleCharacters {
  private static final String BREAKS = "\t\n\u000B\f\r\u0085\u2028\u2029";
  private static final String BLANK_LETTERS = "\u034F\u115F\u1160\u2800\u3164\uFFA0";
  private static final String JOINERS = "\u200C\u200D";

  /** Below Arabic, no script needs a joiner, and one would only disguise a word. */
  private static final int FIRST_JOINED = 0x600;

  private InvisibleCharacters() {}

  static String removeFrom(String text) {
    int[] points = text.codePoints().toArray();
    StringBuilder kept = new StringBuilder(text.length());
    for (int i = 0; i < points.length; i++) {
      if (BREAKS.indexOf(points[i]) >= 0) {
        kept.append(' ');
      } else if (!isInvisible(points[i]) || isNeededJoiner(points, i)) {
        kept.appendCodePoint(points[i]);
      }
    }
    return kept.toString();
  }

  private static boolean isNeededJoiner(int[] points, int at) {
    return JOINERS.indexOf(points[at]) >= 0
        && at > 0
        && at + 1 < points.length
        && canBeJoined(points[at - 1])
        && canBeJoined(points[at + 1]);
  }

  private static boolean canBeJoined(int point) {
    return point >= FIRST_JOINED && !isInvisible(point) && !Character.isSpaceChar(point);
  }

  private static boolean isInvisible(int point) {
    int type = Character.getType(point);
    return type == Character.CONTROL
        || type == Character.FORMAT
        || type == Character.SURROGATE
        || BLANK_LETTERS.indexOf(point) >= 0;
  }
}
