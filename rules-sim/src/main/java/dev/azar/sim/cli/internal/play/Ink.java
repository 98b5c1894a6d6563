package dev.azar.sim.cli.internal.play;

import static org.jline.utils.AttributedStyle.BOLD;
import static org.jline.utils.AttributedStyle.CYAN;
import static org.jline.utils.AttributedStyle.DEFAULT;
import static org.jline.utils.AttributedStyle.GREEN;
import static org.jline.utils.AttributedStyle.MAGENTA;
import static org.jline.utils.AttributedStyle.RED;
import static org.jline.utils.AttributedStyle.YELLOW;

import dev.azar.sim.text.Plain;
import java.util.regex.Pattern;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;

/** What a text is to its reader, which decides its colour. Colour never says more than the text. */
enum Ink {
  PLAIN,
  VIEW,
  PROMPT,
  /** What another seat did. */
  THEIRS,
  REFUSAL,
  ENDING;

  private static final Pattern HEALTH = Pattern.compile("(?<=\\[)#+(?=[-. ]*])");
  private static final Pattern LOW_HEALTH = Pattern.compile("(?<=\\[)#{1,5}(?=[-. ]+])");
  private static final Pattern STATS = Pattern.compile("\\b\\d+/\\d+\\b");
  private static final Pattern BLACK_PIECE =
      Pattern.compile("(?m)(?<=^[1-8]  (?:\\S ){0,7})\\p{Ll}(?= |$)");

  /** Returns whether to use colour, given the variable {@code NO_COLOR}. */
  static boolean isWanted(@Nullable String noColor) {
    return noColor == null || noColor.isEmpty();
  }

  /** The text is made safe first, so the only terminal codes in the result are its colours. */
  String paint(String text, boolean colour) {
    String safe = Plain.forTerminal(text);
    if (!colour) {
      return safe;
    }
    AttributedString painted = new AttributedString(safe, style());
    if (this == VIEW) {
      painted =
          painted
              .styleMatches(HEALTH, DEFAULT.foreground(GREEN))
              .styleMatches(LOW_HEALTH, DEFAULT.foreground(RED))
              .styleMatches(STATS, BOLD)
              .styleMatches(BLACK_PIECE, BOLD.foreground(MAGENTA));
    }
    return painted.toAnsi();
  }

  private AttributedStyle style() {
    return switch (this) {
      case PLAIN, VIEW -> DEFAULT;
      case PROMPT -> BOLD.foreground(CYAN);
      case THEIRS -> DEFAULT.foreground(YELLOW);
      case REFUSAL -> DEFAULT.foreground(RED);
      case ENDING -> BOLD.foreground(GREEN);
    };
  }
}
