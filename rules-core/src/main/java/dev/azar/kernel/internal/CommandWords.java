package dev.azar.kernel.internal;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.azar.kernel.Names;
import dev.azar.kernel.Words;
import java.util.List;

/**
 * The words that start a typed line, in the reader's language. The row {@code GROUP.word.ID} lists
 * the ways to type one, between commas, and the first is the one that is shown. An id is understood
 * in every language.
 */
public record CommandWords(Words words, String group, ImmutableList<String> ids) {
  private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();

  /** Returns the words for these ids. */
  public static CommandWords of(Words words, String group, String... ids) {
    return new CommandWords(words, group, ImmutableList.copyOf(ids));
  }

  /**
   * Returns a line that starts with one of the ids as the reader types it, and any other as it is.
   */
  public String spelled(String line) {
    int space = line.indexOf(' ');
    String id = space < 0 ? line : line.substring(0, space);
    return ids.contains(id) ? ways(id).get(0) + line.substring(id.length()) : line;
  }

  /**
   * Returns a typed line with the id in place of the words that start it, if they stand for one.
   */
  public String read(String typed) {
    String meant = typed;
    int longest = 0;
    for (String id : ids) {
      for (String way : ways(id)) {
        int length = Iterables.size(WORDS.split(way));
        List<String> parts = WORDS.limit(length + 1).splitToList(typed);
        if (length > longest
            && length <= parts.size()
            && Names.folded(String.join(" ", parts.subList(0, length))).equals(Names.folded(way))) {
          meant = parts.size() > length ? id + " " + parts.get(length) : id;
          longest = length;
        }
      }
    }
    return meant;
  }

  private List<String> ways(String id) {
    String key = group + ".word." + id;
    String listed = words.has(key) ? words.say(key) + "," + id : id;
    return Splitter.on(',').trimResults().omitEmptyStrings().splitToList(listed);
  }
}
