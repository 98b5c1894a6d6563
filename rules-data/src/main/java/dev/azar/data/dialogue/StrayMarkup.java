package dev.azar.data.dialogue;

import com.google.common.base.Ascii;
import dev.azar.data.internal.Warnings;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds what a writer meant as an instruction, but a player would be shown as words. */
final class StrayMarkup {
  private static final int MOST_WARNINGS = 50;
  private static final int LONGEST_QUOTE = 40;
  private static final Pattern NOTE =
      Pattern.compile(
          "(?i)\\[\\s*+(once|(if|id|set|add|clear|give|start|finish)\\s[^\\[\\]]*+)\\s*+]");

  /** The tags, comments, commands, expressions, glue and declarations of ink and Yarn. */
  private static final Pattern FOREIGN =
      Pattern.compile(
          "(?<!\\S)(#++ ?\\p{L}\\S*+|//|/\\*)|<<[^<>]*+>>|\\{[^{}]*+}|<>|\\[/\\w*+]"
              + "|^(~ |= |---$|(VAR|CONST|LIST|INCLUDE|EXTERNAL) |(title|tags|TODO):)");

  private final String file;
  private int warnings;

  StrayMarkup(String file) {
    this.file = file;
  }

  /** Refuses words that hold one of our own notes, in any case. */
  static void checkNoNote(String words, String remedy) {
    Matcher note = NOTE.matcher(words);
    if (note.find()) {
      throw new IllegalArgumentException(note.group() + " would be shown as words here. " + remedy);
    }
  }

  /** Another tool's markup is only a warning, since the same signs can be honest words. */
  void warnOfForeign(String line, int number) {
    Matcher found = FOREIGN.matcher(line);
    if (warnings <= MOST_WARNINGS && found.find()) {
      String quoted = Ascii.truncate(found.group().strip(), LONGEST_QUOTE, "...");
      String message =
          warnings++ == MOST_WARNINGS
              ? "there is more markup from here on."
              : ("\"" + quoted + "\" looks like markup of ink or Yarn, and is shown as words.")
                  + " A comment here is a line that starts with \"# \".";
      Warnings.give(file + ":" + number + ": " + message);
    }
  }
}
