package dev.azar.kernel;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import dev.azar.kernel.internal.Letters;
import dev.azar.kernel.internal.Platform;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Writes names as they are stored, and finds the nearest match for a mistyped one. */
public final class Names {
  private static final Pattern WORD_START =
      Pattern.compile("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])");
  private static final CharMatcher ASCII_LETTER_OR_DIGIT =
      CharMatcher.inRange('a', 'z').or(CharMatcher.inRange('0', '9'));
  private static final int LONGEST_COMPARED = 100;
  private static final int SHORTEST_PART = 3;

  private Names() {}

  /**
   * Returns the stored name of a constant. For example, {@code SEA_SERPENT} becomes {@code
   * sea-serpent}.
   */
  public static String of(Enum<?> constant) {
    return Ascii.toLowerCase(constant.name()).replace('_', '-');
  }

  /**
   * Returns the stored name of a kind of action or event. For example, {@code DeathSpoke} becomes
   * {@code death-spoke}.
   */
  public static String of(Class<?> kind) {
    return hyphenated(kind.getSimpleName());
  }

  /** Converts a camel-case name to lower case with hyphens. */
  public static String hyphenated(String camelCase) {
    return Ascii.toLowerCase(WORD_START.matcher(camelCase).replaceAll("-"));
  }

  /**
   * Strips a name of case, accents, spaces and punctuation, for matching what people type. Beyond
   * ASCII the result follows the JDK's Unicode tables, so do not store it.
   */
  public static String folded(String name) {
    // Packs fold every key of every row, so plain names take the short way.
    if (CharMatcher.ascii().matchesAllOf(name)) {
      return ASCII_LETTER_OR_DIGIT.retainFrom(name.toLowerCase(Locale.ROOT));
    }
    int[] kept =
        Platform.decomposed(name)
            .toLowerCase(Locale.ROOT)
            .codePoints()
            .filter(Letters::isLetterOrNumber)
            .toArray();
    return new String(kept, 0, kept.length);
  }

  /**
   * Returns the known name that is the fewest edits away, or the first of several such. It is empty
   * if no name is known.
   */
  public static Optional<String> nearest(String name, Collection<String> known) {
    String typed = Ascii.truncate(folded(name), LONGEST_COMPARED, "");
    return known.stream().min(Comparator.comparingInt(other -> edits(typed, folded(other))));
  }

  /**
   * Returns a hint to append to an error, such as {@code Did you mean "steps"?} after a space. It
   * is empty text if no name is near.
   */
  public static String didYouMean(String name, Collection<String> known) {
    String typed = Ascii.truncate(folded(name), LONGEST_COMPARED, "");
    List<String> near = known.stream().filter(other -> isNear(typed, folded(other))).toList();
    return nearest(name, near).map(meant -> " Did you mean \"" + meant + "\"?").orElse("");
  }

  /**
   * Whether one is a part of the other, or they differ by a slip or two; by more if they are long.
   */
  private static boolean isNear(String typed, String name) {
    int shorter = Math.min(typed.length(), name.length());
    int longer = Math.max(typed.length(), name.length());
    return (shorter >= SHORTEST_PART && (name.contains(typed) || typed.contains(name)))
        || (shorter > 0 && edits(typed, name) <= (longer < 4 ? 1 : Math.max(2, longer / 3)))
        || isSwap(typed, name);
  }

  /** Two neighbours that change places count as two edits, though they are one slip. */
  private static boolean isSwap(String typed, String name) {
    int at = Strings.commonPrefix(typed, name).length();
    return at + 2 <= typed.length()
        && name.equals(
            typed.substring(0, at)
                + typed.charAt(at + 1)
                + typed.charAt(at)
                + typed.substring(at + 2));
  }

  private static int edits(String from, String to) {
    int[] row = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 1; i <= from.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j <= to.length(); j++) {
        int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
