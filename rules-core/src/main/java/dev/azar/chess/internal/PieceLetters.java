package dev.azar.chess.internal;

import dev.azar.kernel.Words;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The letters of the pieces in the reader's language: a Spanish knight goes to Cf3. */
public final class PieceLetters {
  private static final String ENGLISH = "KQRBNP";
  private static final Pattern ON_A_RANK = Pattern.compile("(?m)(?<=^[1-8]  .{0,14})[A-Za-z]");
  private static final Pattern IN_A_MOVE =
      Pattern.compile("^\\p{Lu}(?=[a-h]?[1-8]?[x-]?[a-h][1-8])|(?<=[a-h][18]=?)\\p{Lu}(?=[+#]?$)");

  private final String letters;

  /** Takes the row {@code chess.letters}, or the English if that is not six letters. */
  public PieceLetters(Words words) {
    String given = words.say("chess.letters");
    this.letters = given.matches("\\p{L}{6}") ? given : ENGLISH;
  }

  /** Returns a diagram with the reader's letters on its board. */
  public String shown(String diagram) {
    return replaced(ON_A_RANK.matcher(diagram), ENGLISH, letters);
  }

  /** Returns a typed move with English letters. A letter that the reader's language lacks stays. */
  public String read(String move) {
    return replaced(IN_A_MOVE.matcher(move), letters, ENGLISH);
  }

  private static String replaced(Matcher found, String from, String to) {
    return found.replaceAll(
        match -> {
          char letter = match.group().charAt(0);
          int place = from.indexOf(Character.toUpperCase(letter));
          char meant = place < 0 ? letter : to.charAt(place);
          return String.valueOf(
              Character.isLowerCase(letter) ? Character.toLowerCase(meant) : meant);
        });
  }
}
