package dev.azar.chess;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The algebraic notations, as people and programs really write them. */
final class AlgebraicNotation {
  private static final String FIGURINES = "♔♕♖♗♘♙♚♛♜♝♞♟";
  private static final CharMatcher DASHES = CharMatcher.anyOf("‐‑‒–—−");
  private static final CharMatcher MARKS =
      CharMatcher.anyOf("+#!?†‡‼⁇⁈⁉,.:" + (char) 0xFE0E + (char) 0xFE0F);
  private static final Pattern WORDY_MARKS = Pattern.compile("(?<=[0-8OPNBRQK)])(e\\.?p|ch|mate)$");
  private static final Pattern CASTLING = Pattern.compile("[0oO]-?[0oO](-?[0oO])?");
  private static final Pattern NUMERIC = Pattern.compile("[1-8]{4}[1-4]?");
  private static final Pattern UCI = Pattern.compile("([a-h][1-8]){2}|([A-H][1-8]){2}");
  private static final Pattern ALGEBRAIC =
      Pattern.compile(
          "([KQRBNPkqrn])?([a-h])??([1-8])?[-x:]?([a-h])([1-8])?(?:[=/(]?([QRBNqrbn])\\)?)?");

  private AlgebraicNotation() {}

  /** The text in ASCII, without marks of check or praise. */
  static String bare(String text) {
    StringBuilder ascii = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      int figurine = letter < 128 ? -1 : FIGURINES.indexOf(letter);
      if (letter != 0xFE0E && letter != 0xFE0F) {
        ascii.append(
            figurine >= 0
                ? "KQRBNP".charAt(figurine % 6)
                : DASHES.matches(letter) ? '-' : letter == '×' || letter == 'X' ? 'x' : letter);
      }
    }
    String unmarked = MARKS.trimTrailingFrom(ascii);
    boolean wordy = unmarked.endsWith("p") || unmarked.endsWith("ch") || unmarked.endsWith("mate");
    return wordy ? WORDY_MARKS.matcher(unmarked).replaceFirst("") : unmarked;
  }

  /** The legal moves that fit the text; empty if it is in none of these notations. */
  static Optional<List<Move>> candidates(Position position, String text) {
    Matcher parts = ALGEBRAIC.matcher(text);
    if (text.length() == 4 && UCI.matcher(text).matches()) {
      return Optional.of(byCoordinates(position, Move.parse(text)));
    }
    if (parts.matches()
        && (parts.group(5) != null || (parts.group(1) == null && parts.group(2) != null))) {
      return Optional.of(algebraic(position, parts));
    }
    Matcher castling = CASTLING.matcher(text);
    if (castling.matches()) {
      return Optional.of(castle(position, castling.group(1) == null));
    }
    return NUMERIC.matcher(text).matches()
        ? Optional.of(byCoordinates(position, numeric(text)))
        : Optional.empty();
  }

  static List<Move> castle(Position position, boolean kingside) {
    return position.legalMoves().stream()
        .filter(
            move ->
                position.rookMoveOf(move).isPresent()
                    && (move.to().file() > move.from().file()) == kingside)
        .toList();
  }

  private static List<Move> algebraic(Position position, Matcher parts) {
    long origins = squares(parts.group(2), parts.group(3));
    long targets = squares(parts.group(4), parts.group(5));
    boolean anyRole = parts.group(1) == null && Long.bitCount(origins) == 1;
    Role role = letter(parts.group(1)).orElse(Role.PAWN);
    if (role == Role.PAWN && parts.group(2) == null && !parts.group().contains("x")) {
      origins &= squares(parts.group(4), null);
    }
    Optional<Role> promotion = letter(parts.group(6));
    List<Move> fitting = new ArrayList<>();
    for (Move move : new MoveList(position, origins, targets).moves()) {
      if ((anyRole || position.roleAt(move.from().bit()) == role)
          && (promotion.isEmpty() || promotion.equals(move.promotion()))) {
        fitting.add(move);
      }
    }
    return fitting;
  }

  /** Some programs write castling as the king taking its own rook. */
  private static List<Move> byCoordinates(Position position, Move written) {
    return position.legalMoves().stream()
        .filter(move -> move.from() == written.from())
        .filter(
            move ->
                move.to() == written.to()
                    || position
                        .rookMoveOf(move)
                        .filter(rook -> rook.from() == written.to())
                        .isPresent())
        .filter(
            move -> written.promotion().isEmpty() || written.promotion().equals(move.promotion()))
        .toList();
  }

  /** ICCF: files and ranks from 1, then 1 to 4 for a queen, rook, bishop or knight. */
  private static Move numeric(String digits) {
    return new Move(
        Square.at(digits.charAt(0) - '1', digits.charAt(1) - '1'),
        Square.at(digits.charAt(2) - '1', digits.charAt(3) - '1'),
        digits.length() == 4
            ? Optional.empty()
            : Optional.of(Role.PROMOTIONS.get(digits.charAt(4) - '1')));
  }

  private static long squares(@Nullable String file, @Nullable String rank) {
    return (file == null ? -1L : Attacks.A_FILE << file.charAt(0) - 'a')
        & (rank == null ? -1L : SquareSet.rank(rank.charAt(0) - '1').bits());
  }

  static Optional<Role> letter(@Nullable String letter) {
    return letter == null ? Optional.empty() : Role.ofLetter(letter.charAt(0));
  }
}
