package dev.azar.data.chess;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits PGN into games. It trusts no blank line: a game ends at its result, at the next tag, or
 * where the move numbers start again. Comments, variations and glyphs are passed over.
 */
final class PgnReader {
  private static final int LONGEST_WORD = 40;
  private static final CharMatcher WORD_END = CharMatcher.anyOf(" \n{}()[];$<*");
  private static final Pattern QUALIFIER = Pattern.compile("\\(([QRBN]|[KQRBN]{0,2}[1-8])\\)");
  private static final String HARD_SPACE = "&nbsp;";
  private static final Pattern OPEN_ENTITY = Pattern.compile("&#?\\w+$");
  private static final int LONGEST_FEN = 100;
  private static final Pattern BARE_FEN =
      Pattern.compile(
          "(?i)(?:fen[:=])?[\"`]?([1-8pnbrqk]{1,8}(?:/[1-8pnbrqk]{1,8}){7}"
              + "(?: +[wb]\\b(?: +(?:-|[kq]{1,4}\\b) +(?:-|[a-h][36])(?: +[0-9]++ +[0-9]++(?!\\.))?)?)?)");
  private static final Pattern RESULT =
      Pattern.compile("(1[-–—−:]0|0[-–—−:]1|(1/2|½|0\\.5)([-–—−:](1/2|½|0\\.5))?)[.,]?");
  private static final CharMatcher OF_A_RESULT = CharMatcher.anyOf("-–—−:/½");
  private static final Pattern MOVE_AND_RESULT =
      Pattern.compile("(.*?[\\p{L}♔-♟].*?|(?:[0-9]+\\.+)?(?:0-0|0-0-0|[1-8]{4,5})[+#]*)" + RESULT);
  private static final Pattern GLYPH_AND_MOVE = Pattern.compile("\\$[0-9]++([\\p{L}♔-♟].*)");

  private final String file;
  private final CharacterReader text;
  private final Consumer<RecordedGame> games;
  private final Consumer<String> warnings;
  private WrittenGame game = new WrittenGame(1);
  private int variations;
  private int variationLine;

  PgnReader(
      String file, CharacterReader text, Consumer<RecordedGame> games, Consumer<String> warnings) {
    this.file = file;
    this.text = text;
    this.games = games;
    this.warnings = warnings;
  }

  void readAll() throws IOException {
    for (int letter = text.peek(); letter != CharacterReader.END; letter = text.peek()) {
      switch (letter) {
        case ' ', '\n', ']', '}' -> text.skip();
        case '[' -> tag();
        case '{' -> comment();
        case ';' -> text.restOfLine(0);
        case '(', ')' -> variation(letter == '(');
        case '<' -> skipMarkup();
        case '*' -> {
          text.skip();
          result();
        }
        default -> word();
      }
    }
    endGame();
  }

  private void tag() throws IOException {
    int line = text.line();
    Optional<PgnTag> tag = PgnTag.read(text);
    if (tag.isPresent()) {
      if (game.hasMoves() || game.hasTag(tag.get().name())) {
        endGame();
      }
      game.addTag(tag.get().name(), tag.get().value(), line);
    }
  }

  private void comment() throws IOException {
    int line = text.line();
    while (text.peek() != '}') {
      if (text.peek() == CharacterReader.END
          || (text.atLineStart() && text.peek() == '[' && text.ahead(7).equals("[Event "))) {
        game.spoil(line, "a comment opens here with { and is never closed.");
        endGame();
        return;
      }
      text.skip();
    }
  }

  private void variation(boolean opens) throws IOException {
    if (opens && variations == 0) {
      variationLine = text.line();
    }
    variations = Math.max(0, variations + (opens ? 1 : -1));
    text.skip();
  }

  /** Tags of HTML, in text that was pasted from a page. */
  private void skipMarkup() throws IOException {
    text.skip();
    if (text.peek() == '/' || Character.isLetter(text.peek())) {
      while (text.peek() != '>' && text.peek() != '\n' && text.peek() != CharacterReader.END) {
        text.skip();
      }
      text.skip();
    }
  }

  private void word() throws IOException {
    if (text.peek() == '%' && text.atLineStart()) {
      text.restOfLine(0);
      return;
    }
    if (atHardSpace()) {
      for (int i = 0; i < HARD_SPACE.length(); i++) {
        text.skip();
      }
      return;
    }
    int line = text.line();
    if (variations == 0 && !game.hasMoves() && takeBareFen(line)) {
      return;
    }
    StringBuilder word = new StringBuilder();
    do {
      if (word.length() < LONGEST_WORD) {
        word.append((char) text.peek());
      }
      text.skip();
    } while (text.peek() != CharacterReader.END
        && !atHardSpace()
        && (!WORD_END.matches((char) text.peek()) || continuesMove(word)));
    if (variations == 0) {
      take(word.toString(), line);
    }
  }

  /** PGN needs no space between a glyph and the next move, nor between a move and the result. */
  private void take(String word, int line) {
    if (word.charAt(0) == '$') {
      Matcher joined = GLYPH_AND_MOVE.matcher(word);
      if (joined.matches()) {
        take(joined.group(1), line);
      }
      return;
    }
    if (RESULT.matcher(word).matches()) {
      result();
      return;
    }
    if (game.wouldRestartAt(word)) {
      endGame();
    }
    if (OF_A_RESULT.matchesAnyOf(word)) {
      Matcher joined = MOVE_AND_RESULT.matcher(word);
      if (joined.matches()) {
        game.addWord(joined.group(1), line);
        result();
        return;
      }
    }
    game.addWord(word, line);
  }

  private boolean takeBareFen(int line) throws IOException {
    Matcher fen = BARE_FEN.matcher(text.ahead(LONGEST_FEN));
    if (!fen.lookingAt()) {
      return false;
    }
    game.noteBareFen(fen.group(1), line);
    for (int i = 0; i < fen.end(); i++) {
      text.skip();
    }
    return true;
  }

  /**
   * Brackets belong to the move in {@code e8(Q)} and {@code R(1)-Q1}; elsewhere they hold a
   * variation.
   */
  private boolean continuesMove(StringBuilder word) throws IOException {
    if (text.peek() == ';') {
      // It closes an entity of HTML. Read as a comment, it would silently cut the game short.
      return OPEN_ENTITY.matcher(word).find();
    }
    if (text.peek() == ')') {
      return word.indexOf("(") >= 0 && word.lastIndexOf("(") > word.lastIndexOf(")");
    }
    return text.peek() == '(' && QUALIFIER.matcher(text.ahead(5)).lookingAt();
  }

  private boolean atHardSpace() throws IOException {
    return text.peek() == '&' && text.ahead(HARD_SPACE.length()).equals(HARD_SPACE);
  }

  private void result() {
    if (variations == 0) {
      endGame();
    }
  }

  private void endGame() {
    if (variations > 0) {
      game.spoil(variationLine, "a variation opens here with ( and is never closed.");
      variations = 0;
    }
    game.finish(file, games, warnings);
    game = new WrittenGame(game.number() + (game.isEmpty() ? 0 : 1));
  }
}
