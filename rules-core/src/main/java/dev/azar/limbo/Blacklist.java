package dev.azar.limbo;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds listed words, whole and without regard to case or accents. An entry with a sign in it, such
 * as {@code a$$}, bans only that spelling. In a script without spaces, a word can start anywhere.
 */
final class Blacklist {
  private static final String WORD = "\\p{L}\\p{M}\\p{N}";

  /**
   * The marks of these scripts, and the voicing marks of kana, spell the word: none is an accent.
   */
  private static final String SPELT_WITH_MARKS =
      "\\p{IsThai}\\p{IsLao}\\p{IsKhmer}\\p{IsMyanmar}\\p{IsTibetan}\\u3099\\u309A";

  private static final String UNSPACED =
      SPELT_WITH_MARKS + "\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\u30FC";
  private static final String SPACED_LETTER = "[" + WORD + "&&[^" + UNSPACED + "]]";

  private static final Pattern ACCENTS =
      Pattern.compile("[\\p{Mn}\\p{Me}\\p{Cf}&&[^" + SPELT_WITH_MARKS + "]]+");
  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^" + WORD + "]+");
  private static final Pattern PLAIN_WORDS =
      Pattern.compile("(?=[" + WORD + "])[" + WORD + " '’\\p{Pd}]+(?<![ '’\\p{Pd}])");
  private static final Pattern SPACED = Pattern.compile(SPACED_LETTER);
  private static final Pattern NOT_SPACED = Pattern.compile("[" + UNSPACED + "]");
  private static final Pattern MARK = Pattern.compile("\\p{M}");

  /** Entries of plain words, which match whatever stands between those words. */
  private final ImmutableList<String> phrases;

  private final ImmutableList<String> spellings;

  Blacklist(List<String> listed) {
    List<String> entries = listed.stream().map(Blacklist::fold).toList();
    this.phrases =
        entries.stream()
            .filter(PLAIN_WORDS.asMatchPredicate())
            .map(Blacklist::words)
            .collect(toImmutableList());
    this.spellings =
        entries.stream().filter(PLAIN_WORDS.asMatchPredicate().negate()).collect(toImmutableList());
  }

  /** A capital I is the capital of both i and ı. */
  boolean isIn(String text) {
    return isInFolded(fold(text))
        || (text.contains("I") && isInFolded(fold(text.replace('I', 'ı'))));
  }

  static boolean hasWord(String entry) {
    return !words(fold(entry)).isBlank();
  }

  private boolean isInFolded(String text) {
    String words = words(text);
    return phrases.stream().anyMatch(phrase -> holdsWhole(words, phrase))
        || spellings.stream().anyMatch(spelling -> holdsWhole(text, spelling));
  }

  private static boolean holdsWhole(String text, String entry) {
    for (int at = text.indexOf(entry); at >= 0; at = text.indexOf(entry, at + 1)) {
      int end = at + entry.length();
      boolean starts = at == 0 || !runsOn(text.codePointAt(at), text.codePointBefore(at));
      boolean ends =
          end == text.length()
              || !(is(MARK, text.codePointAt(end))
                  || runsOn(text.codePointBefore(end), text.codePointAt(end)));
      if (starts && ends) {
        return true;
      }
    }
    return false;
  }

  /** Whether the neighbour of an entry's first or last character makes it part of a longer word. */
  private static boolean runsOn(int edge, int neighbour) {
    return is(SPACED, neighbour) && !is(NOT_SPACED, edge);
  }

  private static boolean is(Pattern kind, int codePoint) {
    return kind.matcher(Character.toString(codePoint)).matches();
  }

  /** Drops case and accents. Both ñ and ı are letters of their own: cono is not coño. */
  private static String fold(String text) {
    String lower =
        Splitter.on('ı')
            .splitToStream(Normalizer.normalize(text, Normalizer.Form.NFKD))
            .map(part -> part.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT))
            .collect(Collectors.joining("ı"))
            .replace('ς', 'σ');
    String bare = ACCENTS.matcher(lower.replace("n\u0303", "ñ")).replaceAll("");
    return SPACES.matcher(bare).replaceAll(" ").strip();
  }

  private static String words(String folded) {
    return BETWEEN_WORDS.matcher(folded).replaceAll(" ");
  }
}
