package dev.azar.story;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewords a duel's sentences, which name seats, for the one player of a story. */
final class SeatNames {
  /** A seat is named only as a sentence's subject or after a turn's number, so no card matches. */
  private static final Pattern SUBJECT = Pattern.compile("Seat ([01])('s)? (\\w+)(.*)");

  private static final Pattern TURN = Pattern.compile("(Turn \\d+): seat ([01])\\.");

  private SeatNames() {}

  static String reword(String sentence) {
    Matcher turn = TURN.matcher(sentence);
    if (turn.matches()) {
      return turn.group(1) + (turn.group(2).equals("0") ? " is yours." : " is your rival's.");
    }
    Matcher subject = SUBJECT.matcher(sentence);
    if (!subject.matches()) {
      return sentence;
    }
    if (subject.group(1).equals("1")) {
      return "Your rival" + sentence.substring(subject.end(1));
    }
    return subject.group(2) != null
        ? "Your" + sentence.substring(subject.end(2))
        : "You "
            + afterYou(subject.group(3))
            + subject.group(4).replace(": it holds", ": you hold");
  }

  private static String afterYou(String verb) {
    return switch (verb) {
      case "has" -> "have";
      case "is" -> "are";
      default -> verb.replaceFirst("s$", "");
    };
  }
}
