package dev.azar.data.chess;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.Reader;

/**
 * Text one character at a time, with the number of its line. Every kind of line end reads as {@code
 * \n}, and the odd spaces and invisible marks of pasted or joined text read as a space.
 */
final class CharacterReader {
  static final int END = -1;

  private static final CharMatcher BLANK =
      CharMatcher.whitespace()
          .or(CharMatcher.inRange((char) 0x200B, (char) 0x200F))
          .or(CharMatcher.is((char) 0xFEFF))
          .or(CharMatcher.is((char) 0x2060));

  private final Reader in;
  private final char[] buffer = new char[1 << 14];
  private int next;
  private int limit;
  private int line = 1;
  private boolean atLineStart = true;

  CharacterReader(Reader in) {
    this.in = in;
  }

  int line() {
    return line;
  }

  /** Whether nothing but spaces has been taken from this line. */
  boolean atLineStart() {
    return atLineStart;
  }

  int peek() throws IOException {
    if (next == limit && !refill()) {
      return END;
    }
    char raw = buffer[next];
    if (raw >= ' ' && raw < 0x7F) {
      return raw;
    }
    if (raw == '\r' || raw == '\n' || raw == 0x2028) {
      return '\n';
    }
    return raw < ' ' || BLANK.matches(raw) ? ' ' : raw;
  }

  void skip() throws IOException {
    int taken = peek();
    if (taken == END) {
      return;
    }
    boolean carriageReturn = buffer[next++] == '\r';
    atLineStart = taken == '\n' || (atLineStart && taken == ' ');
    if (taken == '\n') {
      line++;
      if (carriageReturn && peek() != END && buffer[next] == '\n') {
        next++;
      }
    }
  }

  /** The next few characters, which stay unread; fewer at the end of the text. */
  String ahead(int count) throws IOException {
    boolean more = true;
    while (more && limit - next < count) {
      more = refill();
    }
    return new String(buffer, next, Math.min(count, limit - next));
  }

  /** Takes the line and its end, and returns as much of it as is wanted, with its tabs. */
  String restOfLine(int most) throws IOException {
    StringBuilder text = new StringBuilder();
    for (int letter = peek(); letter != END && letter != '\n'; letter = peek()) {
      if (text.length() < most) {
        text.append(buffer[next] == '\t' ? '\t' : (char) letter);
      }
      skip();
    }
    skip();
    return text.toString();
  }

  private boolean refill() throws IOException {
    System.arraycopy(buffer, next, buffer, 0, limit - next);
    limit -= next;
    next = 0;
    int read = in.read(buffer, limit, buffer.length - limit);
    limit += Math.max(read, 0);
    return read > 0;
  }
}
