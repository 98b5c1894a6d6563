package dev.azar.limbo;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Finds listed words, whole and without regard to case or accents. */
final class Blacklist {
  private static final Pattern ACCENTS = Pattern.compile("[\\p{Mn}\\p{Me}\\p{Cf}]+");
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

  private final ImmutableList<String> phrases;

  Blacklist(List<String> listed) {
    this.phrases = listed.stream().map(Blacklist::words).collect(toImmutableList());
  }

  boolean isIn(String text) {
    return phrases.stream().anyMatch(words(text)::contains);
  }

  /** The words with a space on each side of each. The tilde of ñ is no accent: cono is not coño. */
  static String words(String text) {
    String lower =
        Normalizer.normalize(text, Normalizer.Form.NFKD)
            .toUpperCase(Locale.ROOT)
            .toLowerCase(Locale.ROOT);
    String bare = ACCENTS.matcher(lower.replace("n\u0303", "ñ")).replaceAll("");
    return BETWEEN_WORDS.matcher(" " + bare + " ").replaceAll(" ");
  }
}
