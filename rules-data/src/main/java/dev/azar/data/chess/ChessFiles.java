package dev.azar.data.chess;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.chess.Position;
import dev.azar.data.BadInputException;
import dev.azar.data.InputFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.CharBuffer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads games from PGN, or positions from FEN or EPD, as a stream: a file of any size takes little
 * memory. The format is told by content.
 *
 * <pre>{@code
 * ChessFiles.read(InputFile.of(path), game -> ends.add(game.end()), System.err::println);
 * }</pre>
 *
 * <p>A game that cannot be read is skipped, with a warning that names the file, the line, the game
 * and the move; the others still count.
 */
public final class ChessFiles {
  private static final int LOOKAHEAD = 1 << 16;
  private static final int LONGEST_LINE = 4_096;

  /** After a label, a number or other cells of a table, but not within the address of a page. */
  private static final Pattern BOARD =
      Pattern.compile(
          "(?m)(?:^\\W{0,9}\\w{1,12}(?:/\\w{1,12}){3}|(?<![\\w/=])(?i:[1-8pnbrqk]{1,8}(?:/[1-8pnbrqk]{1,8}){7}))");

  private static final CharMatcher NOT_OF_A_BOARD =
      CharMatcher.forPredicate(Character::isLetterOrDigit).negate();
  private static final Pattern BEFORE_OTHER_CELLS =
      Pattern.compile("((?:[^ ,\t]++ ++){3}[^,\t]*?)(?:[,\t]|;\"?[0-9])");
  private static final Pattern QUOTED_OPERAND =
      Pattern.compile("(?<=[\\w\"])[ \t]++\"(?:\\\\\"(?!;)|[^\"])*+\"(?= *+(?:[;\"]|$))");
  private static final Pattern COMMENT = Pattern.compile("(?<=\\S ?)\\{[^{}\"]*+}");

  /** As in a line for an engine: {@code position fen ... moves e2e4}. */
  private static final Pattern ENGINE_MOVES = Pattern.compile(" moves (?=[a-h][1-8][a-h][1-8])");

  /** A tag or a first move, but not the first entry of a numbered list of positions. */
  private static final Pattern PGN_START =
      Pattern.compile(
          "(?m)^\\W{0,9}(\\[\\w+\\s+\\W|1\\.\\s*+(?!\\w+/\\w+/|0[,;\\t]|\\p{L}{4,}+[ :])\\S)");

  private ChessFiles() {}

  /**
   * Passes on each game in order. Throws a {@link BadInputException} only if the file cannot be
   * read.
   */
  public static void read(InputFile file, Consumer<RecordedGame> games, Consumer<String> warnings) {
    try (BufferedReader text = new BufferedReader(file.openText(), LOOKAHEAD)) {
      String head = peek(text);
      if (head.indexOf('\0') >= 0) {
        throw new BadInputException(
            file.name()
                + ": it is not text. If it is an archive or a database, export it as PGN first.");
      }
      if (holdsPositions(head)) {
        readPositions(file.name(), new CharacterReader(text), games, warnings);
      } else {
        new PgnReader(file.name(), new CharacterReader(text), games, warnings).readAll();
      }
    } catch (IOException e) {
      throw BadInputException.cannot("read", file.name(), e);
    }
  }

  private static String peek(BufferedReader text) throws IOException {
    text.mark(LOOKAHEAD);
    CharBuffer head = CharBuffer.allocate(LOOKAHEAD);
    while (head.hasRemaining() && text.read(head) >= 0) {
      // Reading into the buffer is all there is to do.
    }
    text.reset();
    return head.flip().toString();
  }

  private static boolean holdsPositions(String head) {
    // A game with no tags may quote a position in a comment.
    return !PGN_START.matcher(head).find()
        && BOARD.matcher(COMMENT.matcher(head).replaceAll("")).find();
  }

  /** The line from its board on, without the quoted operands of EPD, which may hold anything. */
  private static String fromTheBoard(String line) {
    Matcher board = BOARD.matcher(line);
    String rest =
        board.find() ? NOT_OF_A_BOARD.trimLeadingFrom(line.substring(board.start())) : line;
    return QUOTED_OPERAND.matcher(rest).replaceAll(" ");
  }

  private static String fenIn(String rest) {
    Matcher cell = BEFORE_OTHER_CELLS.matcher(rest);
    return CharMatcher.anyOf("\",\t").replaceFrom(cell.lookingAt() ? cell.group(1) : rest, ' ');
  }

  private static void readPositions(
      String name, CharacterReader text, Consumer<RecordedGame> games, Consumer<String> warnings)
      throws IOException {
    int number = 0;
    while (text.peek() != CharacterReader.END) {
      int line = text.line();
      String written = text.restOfLine(LONGEST_LINE).strip();
      if (NOT_OF_A_BOARD.matchesAllOf(written)
          || written.startsWith("#")
          || written.startsWith("//")
          || written.startsWith("```")
          || written.startsWith(";")
          // A title, or the header of a table.
          || (number == 0 && written.indexOf('/') < 0)) {
        continue;
      }
      number++;
      written = fromTheBoard(written);
      Matcher moves = ENGINE_MOVES.matcher(written);
      if (moves.find()) {
        WrittenGame game = new WrittenGame(number);
        game.addTag("FEN", fenIn(written.substring(0, moves.start())), line);
        Splitter.on(' ')
            .omitEmptyStrings()
            .split(written.substring(moves.end()))
            .forEach(move -> game.addWord(move, line));
        game.finish(name, games, warnings);
        continue;
      }
      Position position;
      try {
        position = Position.parse(fenIn(written));
      } catch (IllegalArgumentException e) {
        warnings.accept(
            name + ":" + line + ": position " + number + " is skipped: " + e.getMessage());
        continue;
      }
      games.accept(
          new RecordedGame(number, ImmutableMap.of(), position, ImmutableList.of(), position));
    }
  }
}
