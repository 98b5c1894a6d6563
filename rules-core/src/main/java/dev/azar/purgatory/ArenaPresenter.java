package dev.azar.purgatory;

import dev.azar.chess.Move;
import dev.azar.chess.internal.PieceLetters;
import dev.azar.kernel.Presenter;
import dev.azar.kernel.Words;
import dev.azar.kernel.internal.CommandWords;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The duel against Death in the reader's language; see {@code azar/texts/purgatory.csv}. */
record ArenaPresenter(Words words) implements Presenter<ArenaAction, ArenaEvent, ArenaView> {
  /**
   * A move such as Qxd5 or g8=Q. There is only one piece, so its square and promotion say it all.
   */
  private static final Pattern AS_IN_CHESS =
      Pattern.compile("[KQRBN]?(?:[a-h]?x)?([a-h][1-8])=?([QRBN]?)[+#]?");

  @Override
  public String draw(ArenaView view) {
    return board(view)
        + (view.turn() == 1 && view.fate() == Fate.OPEN ? "\n" + quote(view.banner()) : "");
  }

  @Override
  public List<String> narrate(List<ArenaEvent> events, ArenaView view) {
    return events.stream().map(this::tell).toList();
  }

  @Override
  public String spelled(String id, ArenaView view) {
    return verbs().spelled(id);
  }

  @Override
  public List<String> actionsIn(String typed, ArenaView view) {
    Matcher move = AS_IN_CHESS.matcher(read(typed));
    return List.of(move.matches() ? move.group(1) + move.group(2) : read(typed));
  }

  /** Returns the words of the duel and of the campaign. */
  CommandWords verbs() {
    return CommandWords.of(words, "purgatory", "pass", "roll", "decline");
  }

  String read(String typed) {
    return new PieceLetters(words).read(verbs().read(typed));
  }

  String board(ArenaView view) {
    return new PieceLetters(words).shown(ArenaText.diagram(view))
        + "\n"
        + words.say("purgatory.legend", "turn", view.turn());
  }

  String tell(ArenaEvent event) {
    if (event instanceof ArenaEvent.PlayerMoved moved) {
      Move move = moved.move();
      return words.say(
          move.promotion().isPresent() ? "purgatory.moved.promoting" : "purgatory.moved",
          "from",
          move.from(),
          "to",
          move.to(),
          "role",
          move.promotion().map(role -> words.say("chess.term." + role)).orElse(""));
    }
    if (event instanceof ArenaEvent.Collapsed collapsed) {
      return words.say("purgatory.collapsed", "square", collapsed.square());
    }
    if (event instanceof ArenaEvent.DeathMoved moved) {
      return words.say(
          moved.from() == moved.to() ? "purgatory.death-stays" : "purgatory.death-steps",
          "wary",
          moved.wary(),
          "square",
          moved.to());
    }
    if (event instanceof ArenaEvent.DeathSpoke spoke) {
      return quote(spoke.line());
    }
    if (event instanceof ArenaEvent.Ended ended) {
      return words.say(
          switch (ended.fate()) {
            case WON -> "purgatory.death-taken";
            case FELL -> "purgatory.fell";
            default -> "purgatory.caught";
          });
    }
    return words.say("purgatory.passed");
  }

  private String quote(String line) {
    return words.say("purgatory.death-says", "line", words.text(line));
  }
}
