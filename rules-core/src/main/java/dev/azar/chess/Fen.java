package dev.azar.chess;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Forsyth-Edwards notation, and the EPD that shares its first four fields. */
final class Fen {
  /** The count stops here, so that every position that is written can be read. */
  static final int LAST_MOVE_NUMBER = 999_999;

  private static final Splitter FIELDS =
      Splitter.on(CharMatcher.whitespace().or(CharMatcher.is(';'))).omitEmptyStrings();
  private static final ImmutableMap<Character, Square> CASTLING =
      ImmutableMap.of('K', Square.H1, 'Q', Square.A1, 'k', Square.H8, 'q', Square.A8);
  private static final Pattern QUOTED_OPERAND = Pattern.compile(" \"[^\"]*\"");
  private static final Pattern COUNTER = Pattern.compile("[0-9]{1,6}");
  private static final CharMatcher DASH = CharMatcher.anyOf("-–—");

  private Fen() {}

  static Position read(String fen) {
    List<String> fields = FIELDS.splitToList(QUOTED_OPERAND.matcher(fen).replaceAll(" "));
    checkArgument(fields.size() >= 2, "a FEN needs the pieces and then the side to move, w or b.");
    Placement placement = placement(fields.get(0));
    String side = Ascii.toLowerCase(fields.get(1));
    checkArgument(
        side.equals("w") || side.equals("b"),
        "the side to move is w or b, not \"%s\".",
        fields.get(1));
    Color toMove = side.equals("w") ? Color.WHITE : Color.BLACK;
    long rights = castling(field(fields, 2)) | enPassant(field(fields, 3), toMove);
    // EPD has operations, which start with a letter, where FEN has counters.
    boolean counters = fields.size() > 4 && !Character.isLetter(fields.get(4).charAt(0));
    int clock = counters ? counter(fields.get(4), "halfmove clock") : operation(fields, "hmvc", 0);
    int number =
        counters && fields.size() > 5 && !Character.isLetter(fields.get(5).charAt(0))
            ? counter(fields.get(5), "move number")
            : operation(fields, "fmvn", 1);
    return placement
        .tryPosition(toMove, rights, clock, Math.max(1, number))
        .orElseThrow(() -> new IllegalArgumentException(placement.fault(toMove).orElseThrow()));
  }

  static String write(Position position) {
    StringJoiner ranks = new StringJoiner("/");
    for (int rank = 7; rank >= 0; rank--) {
      ranks.add(rank(position, rank));
    }
    String castling =
        CASTLING.entrySet().stream()
            .filter(right -> (position.rights & right.getValue().bit()) != 0)
            .map(right -> right.getKey().toString())
            .collect(joining());
    return Joiner.on(' ')
        .join(
            ranks,
            position.whiteToMove ? "w" : "b",
            castling.isEmpty() ? "-" : castling,
            position.enPassant() == 0 ? "-" : new SquareSet(position.enPassant()),
            position.halfmoveClock(),
            position.moveNumber());
  }

  private static String rank(Position position, int rank) {
    StringBuilder text = new StringBuilder();
    int gap = 0;
    for (Square square : SquareSet.rank(rank)) {
      Optional<Piece> piece = position.pieceAt(square);
      if (piece.isPresent()) {
        text.append(gap > 0 ? gap : "").append(piece.get());
      }
      gap = piece.isPresent() ? 0 : gap + 1;
    }
    return text.append(gap > 0 ? gap : "").toString();
  }

  private static Placement placement(String field) {
    List<String> ranks = Splitter.on('/').splitToList(CharMatcher.is('/').trimTrailingFrom(field));
    checkArgument(ranks.size() == 8, "the board has %s ranks, and needs 8.", ranks.size());
    Map<Square, Piece> pieces = new TreeMap<>();
    for (int rank = 7; rank >= 0; rank--) {
      String row = ranks.get(7 - rank);
      int file = 0;
      for (int i = 0; i < row.length(); i++) {
        char letter = row.charAt(i);
        if (letter >= '1' && letter <= '9') {
          file += letter - '0';
        } else if (++file <= 8) {
          pieces.put(Square.at(file - 1, rank), Piece.parse(String.valueOf(letter)));
        }
      }
      checkArgument(file == 8, "rank %s has %s squares, and needs 8.", rank + 1, file);
    }
    return Placement.of(pieces);
  }

  private static long castling(String field) {
    long rooks = 0;
    for (char letter : Lists.charactersOf(DASH.removeFrom(field))) {
      Square rook = CASTLING.get(letter);
      if (rook == null) {
        throw new IllegalArgumentException(
            "castling rights are some of KQkq, or -, not \"" + field + "\".");
      }
      rooks |= rook.bit();
    }
    return rooks;
  }

  private static long enPassant(String field, Color toMove) {
    if (DASH.matchesAllOf(field)) {
      return 0;
    }
    int rank = toMove == Color.WHITE ? 5 : 2;
    Optional<Square> square = Square.tryParse(field).filter(target -> target.rank() == rank);
    checkArgument(
        square.isPresent(),
        "the en passant square is on rank %s, or -, not \"%s\".",
        rank + 1,
        field);
    return square.get().bit();
  }

  private static String field(List<String> fields, int index) {
    return index < fields.size() ? fields.get(index) : "-";
  }

  private static int operation(List<String> fields, String opcode, int otherwise) {
    int index = fields.indexOf(opcode);
    return index < 0 ? otherwise : counter(field(fields, index + 1), opcode);
  }

  private static int counter(String field, String name) {
    checkArgument(
        COUNTER.matcher(field).matches(),
        "the %s is a number from 0 to 999999, not \"%s\".",
        name,
        field);
    return Integer.parseInt(field);
  }
}
