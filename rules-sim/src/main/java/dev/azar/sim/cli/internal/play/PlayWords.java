package dev.azar.sim.cli.internal.play;

import com.google.common.base.Splitter;
import dev.azar.kernel.Words;
import dev.azar.kernel.internal.CommandWords;
import java.util.List;

/** The words that {@code play} itself understands, in English and in the reader's language. */
final class PlayWords {
  /** A typed line: its first word, which is an id if it is one of these words, and what follows. */
  record Line(String word, String rest) {
    boolean isQuit() {
      return rest.isEmpty() && (word.equals("quit") || word.equals("exit"));
    }
  }

  private final CommandWords known;

  private PlayWords(Words words, String... ids) {
    this.known = CommandWords.of(words, "play", ids);
  }

  static PlayWords ofMatch(Words words) {
    return new PlayWords(words, "help", "moves", "hint", "auto", "look", "undo", "quit");
  }

  static PlayWords ofWorld(Words words) {
    return new PlayWords(words, "help", "moves", "wait", "look", "quit");
  }

  /** Splits a line as it is, with no translation. */
  static Line split(String line) {
    List<String> parts = Splitter.onPattern("\\s+").limit(2).splitToList(line);
    return new Line(parts.get(0), parts.size() > 1 ? parts.get(1) : "");
  }

  Line read(String typed) {
    return split(known.read(typed));
  }

  List<String> spelled() {
    return known.ids().stream().map(known::spelled).toList();
  }
}
