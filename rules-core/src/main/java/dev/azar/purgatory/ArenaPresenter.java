package dev.azar.purgatory;

import dev.azar.chess.Move;
import dev.azar.chess.internal.PieceLetters;
import dev.azar.kernel.Presenter;
import dev.azar.kernel.Words;
import dev.azar.kernel.internal.CommandWords;
import java.util.List;

/** The duel against Death in the reader's language; see {@code azar/texts/purgatory.csv}. */
record ArenaPresenter(Words words) implements Presenter<ArenaAction, ArenaEvent, ArenaView> {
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
    return List.of(read(typed));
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
