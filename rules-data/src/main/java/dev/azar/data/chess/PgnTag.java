package dev.azar.data.chess;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A tag such as {@code [Event "Club night"]}. */
record PgnTag(String name, String value) {
  private static final int LONGEST = 4_096;
  private static final int USUAL_LENGTH = 128;
  private static final CharMatcher QUOTE = CharMatcher.anyOf("\"“”„");
  private static final Pattern NAME_AND_VALUE = Pattern.compile("(\\w++)\\s*+(.*)", Pattern.DOTALL);
  private static final Pattern WELL_FORMED =
      Pattern.compile("\\s*+\\w++\\s*+\"[^\"\\\\]*+(?:\\\\.[^\"\\\\]*+)*+\"\\s*+]");

  /** Takes the text from an opening bracket to its end. Returns empty if that is no tag. */
  static Optional<PgnTag> read(CharacterReader text) throws IOException {
    text.skip();
    String inside = isWellFormed(text) ? byTheStandard(text) : asTyped(text);
    Matcher tag = NAME_AND_VALUE.matcher(inside.replace("&quot;", "\"").strip());
    return tag.matches() && QUOTE.indexIn(tag.group(2)) == 0
        ? Optional.of(new PgnTag(tag.group(1), unquoted(tag.group(2))))
        : Optional.empty();
  }

  private static boolean isWellFormed(CharacterReader text) throws IOException {
    Matcher near = WELL_FORMED.matcher(text.ahead(USUAL_LENGTH));
    return near.lookingAt()
        || (near.hitEnd() && WELL_FORMED.matcher(text.ahead(LONGEST)).lookingAt());
  }

  /** A backslash escapes a quote, and a line end counts as a space. */
  private static String byTheStandard(CharacterReader text) throws IOException {
    StringBuilder inside = new StringBuilder();
    boolean quoted = false;
    boolean escaped = false;
    for (int letter = text.peek(); quoted || letter != ']'; letter = text.peek()) {
      quoted ^= letter == '"' && !escaped;
      escaped = letter == '\\' && !escaped;
      inside.append(letter == '\n' ? ' ' : (char) letter);
      text.skip();
    }
    text.skip();
    return inside.toString();
  }

  /** Typed values hold brackets and stray quotes, so only a quote and then a bracket ends one. */
  private static String asTyped(CharacterReader text) throws IOException {
    StringBuilder inside = new StringBuilder();
    boolean quoted = false;
    char lastMark = ' ';
    while (text.peek() != CharacterReader.END && text.peek() != '\n') {
      char letter = (char) text.peek();
      text.skip();
      if (letter == ']' && (!quoted || QUOTE.matches(lastMark))) {
        break;
      }
      lastMark = letter == ' ' ? lastMark : quoted || !QUOTE.matches(letter) ? letter : ' ';
      quoted |= QUOTE.matches(letter);
      if (inside.length() < LONGEST) {
        inside.append(letter);
      }
    }
    return inside.toString();
  }

  private static String unquoted(String value) {
    int end =
        value.length() > 1 && QUOTE.matches(value.charAt(value.length() - 1))
            ? value.length() - 1
            : value.length();
    return value.substring(1, end).replace("\\\"", "\"").replace("\\\\", "\\");
  }
}
