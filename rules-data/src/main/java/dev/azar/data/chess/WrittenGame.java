package dev.azar.data.chess;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.azar.chess.Color;
import dev.azar.chess.Move;
import dev.azar.chess.Position;
import dev.azar.chess.San;
import dev.azar.kernel.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** One game's tags and moves as they were written, until it ends and can be played through. */
final class WrittenGame {

  /** Twice the longest game that the fifty-move rule allows. */
  private static final int MOST_PLIES = 24_000;

  private static final int MOST_TAGS = 1_000;
  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');
  private static final CharMatcher DOTS = CharMatcher.anyOf(".…");
  private static final CharMatcher LETTER_OR_DIGIT =
      CharMatcher.forPredicate(Character::isLetterOrDigit);
  private static final ImmutableSet<String> NULL_MOVES =
      ImmutableSet.of("--", "Z0", "0000", "@@@@", "null", "pass");
  private static final ImmutableSet<String> REMARKS =
      ImmutableSet.of(
          "ep",
          "ch",
          "disch",
          "dblch",
          "dis",
          "dbl",
          "check",
          "mate",
          "checkmate",
          "stalemate",
          "resigns",
          "draw",
          "drawn",
          "white",
          "black",
          "n",
          "tn",
          "d",
          "rr");
  private static final ImmutableSet<String> STANDARD =
      ImmutableSet.of("", "standard", "chess", "normal", "classical", "fromposition", "orthodox");

  /** How a game with no tags can open. Of ICCF numbers only first moves, or a year would be one. */
  private static final Pattern NOT_PROSE =
      Pattern.compile(
          "\\p{Lu}?[a-h]?[1-8]?[-x]?[a-h][1-8].{0,4}|[♔-♟].*|([1-8])2\\1[34]|21[13]3|71[68]3|[PNK]t?-[KQRBN].*");

  private record MoveText(String text, int line) {}

  private final int number;
  private final Map<String, String> tags = new LinkedHashMap<>();
  private final Map<String, MoveText> tagsByFoldedName = new HashMap<>();
  private final List<MoveText> moves = new ArrayList<>();
  private Optional<MoveText> fault = Optional.empty();
  private Optional<MoveText> bareFen = Optional.empty();

  WrittenGame(int number) {
    this.number = number;
  }

  int number() {
    return number;
  }

  boolean isEmpty() {
    return tags.isEmpty() && moves.isEmpty();
  }

  boolean hasMoves() {
    return !moves.isEmpty();
  }

  /**
   * Only the tags of the standard roster mark a new game by coming twice; others are just repeated.
   */
  boolean hasTag(String name) {
    return tags.containsKey(name) && ImmutableSet.of("Event", "FEN", "White").contains(name);
  }

  /** A position in no tag, which is the start only if moves follow it before any tag does. */
  void noteBareFen(String fen, int line) {
    bareFen = Optional.of(new MoveText(fen, line));
  }

  void addTag(String name, String value, int line) {
    bareFen = Optional.empty();
    if (tags.size() < MOST_TAGS) {
      tags.put(name, value);
      tagsByFoldedName.put(Ascii.toLowerCase(name), new MoveText(value, line));
    }
  }

  /** Whether this word is White's move 1 of another game, after one that has no result. */
  boolean wouldRestartAt(CharSequence word) {
    return moves.size() > 1
        && word.length() > 1
        && word.charAt(0) == '1'
        && word.charAt(1) == '.'
        && (word.length() == 2 || word.charAt(2) != '.');
  }

  void addWord(String word, int line) {
    String move = withoutNumber(word);
    // Outside a game, words that do not look like moves are the prose of a pasted page.
    boolean counts =
        isEmpty() ? NOT_PROSE.matcher(move).matches() : isMove(move) || NULL_MOVES.contains(move);
    if (counts && moves.size() == MOST_PLIES) {
      spoil(line, "it is longer than the limit of " + MOST_PLIES + " plies.");
    } else if (counts) {
      moves.add(new MoveText(move, line));
    }
  }

  void spoil(int line, String cause) {
    fault = fault.or(() -> Optional.of(new MoveText(cause, line)));
  }

  void finish(String file, Consumer<RecordedGame> games, Consumer<String> warnings) {
    Optional<RecordedGame> game =
        fault.isPresent() || isEmpty() ? Optional.empty() : start().flatMap(this::play);
    game.ifPresent(games);
    String skipped = isEmpty() ? "the text that follows" : "game " + number;
    fault.ifPresent(
        cause ->
            warnings.accept(
                file + ":" + cause.line() + ": " + skipped + " is skipped: " + cause.text()));
  }

  private Optional<Position> start() {
    MoveText variant = tagsByFoldedName.get("variant");
    if (variant != null && !STANDARD.contains(Names.folded(variant.text()))) {
      spoil(variant.line(), "it is " + variant.text() + ", not standard chess.");
      return Optional.empty();
    }
    MoveText fen = bareFen.orElse(tagsByFoldedName.get("fen"));
    if (fen == null || fen.text().isBlank()) {
      return Optional.of(Position.START);
    }
    try {
      return Optional.of(Position.parse(fen.text()));
    } catch (IllegalArgumentException e) {
      spoil(fen.line(), "its FEN is wrong: " + e.getMessage());
      return Optional.empty();
    }
  }

  private Optional<RecordedGame> play(Position start) {
    UnaryOperator<String> english =
        PieceLetters.translatorFor(Lists.transform(moves, MoveText::text));
    ImmutableList.Builder<Move> played = ImmutableList.builder();
    Position position = start;
    for (MoveText word : moves) {
      try {
        checkArgument(
            !NULL_MOVES.contains(word.text()), "it is a null move, which chess does not have.");
        Move move = San.read(position, english.apply(word.text()));
        played.add(move);
        position = position.play(move);
      } catch (IllegalArgumentException e) {
        String dots = position.toMove() == Color.WHITE ? ". " : "... ";
        spoil(
            word.line(),
            "move " + position.moveNumber() + dots + word.text() + ": " + e.getMessage());
        return Optional.empty();
      }
    }
    return Optional.of(
        new RecordedGame(number, ImmutableMap.copyOf(tags), start, played.build(), position));
  }

  /** Strips {@code 12.} or {@code 12...}; a number with no dot is one unless it is an ICCF move. */
  private static String withoutNumber(String word) {
    int digits = DIGIT.negate().indexIn(word);
    if (digits < 0) {
      return word.length() < 4 ? "" : word;
    }
    boolean numbered =
        DOTS.matches(word.charAt(digits))
            || (digits > 0 && word.charAt(0) != '0' && Character.isLetter(word.charAt(digits)));
    return numbered ? DOTS.trimLeadingFrom(word.substring(digits)) : word;
  }

  /** Anything but a sign of evaluation or a remark that books put beside moves. */
  private static boolean isMove(String word) {
    if (DIGIT.matchesAnyOf(word)) {
      return true;
    }
    String letters = Ascii.toLowerCase(LETTER_OR_DIGIT.retainFrom(word));
    return !letters.isEmpty() && !REMARKS.contains(letters);
  }
}
