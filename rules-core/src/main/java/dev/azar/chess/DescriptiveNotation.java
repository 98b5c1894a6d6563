package dev.azar.chess;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * English descriptive notation, as in older books: {@code P-K4}, {@code N-KB3}, {@code QPxP},
 * {@code R(1)-Q1}. Ranks count from the mover's side. "King's" and "queen's" are read as halves of
 * the board.
 */
final class DescriptiveNotation {
  private static final String FILE = "[KQ]?[RNB]|[KQ]";
  private static final String MAN =
      "((?:" + FILE + ")?P|" + FILE + ")(?:[(/](" + FILE + ")?([1-8])\\)?)?";
  private static final Pattern MOVE =
      Pattern.compile(MAN + "(?:-(" + FILE + ")([1-8])|x" + MAN + ")(?:[=/(]?([QRBN])\\)?)?");
  private static final ImmutableList<String> FILES =
      ImmutableList.of("QR", "QN", "QB", "Q", "K", "KB", "KN", "KR");

  private DescriptiveNotation() {}

  /** The legal moves that fit the text; empty if it is not descriptive. */
  static Optional<List<Move>> candidates(Position position, String text) {
    if (text.equals("Castles")) {
      return Optional.of(
          ImmutableList.copyOf(
              Iterables.concat(
                  AlgebraicNotation.castle(position, true),
                  AlgebraicNotation.castle(position, false))));
    }
    Matcher parts = MOVE.matcher(text.replace("Kt", "N").replace("sq", "1"));
    return parts.matches()
        ? Optional.of(
            position.legalMoves().stream().filter(move -> fits(position, move, parts)).toList())
        : Optional.empty();
  }

  private static boolean fits(Position position, Move move, Matcher parts) {
    Optional<Square> victim = position.victimOf(move);
    Optional<Role> promotion = AlgebraicNotation.letter(parts.group(9));
    boolean arrives =
        parts.group(4) == null
            ? victim.isPresent() && isMan(position, victim.get(), parts, 6)
            : victim.isEmpty() && isSquare(position, move.to(), parts.group(4), parts.group(5));
    return arrives
        && isMan(position, move.from(), parts, 1)
        && (promotion.isEmpty() || promotion.equals(move.promotion()));
  }

  private static boolean isMan(Position position, Square square, Matcher parts, int group) {
    String name = parts.group(group);
    String qualifier = name.substring(0, name.length() - 1);
    Role role = position.roleAt(square.bit());
    boolean qualifies =
        qualifier.isEmpty()
            || (role == Role.PAWN
                ? isSquare(position, square, qualifier, null)
                : qualifier.equals(square.file() < 4 ? "Q" : "K"));
    return name.charAt(name.length() - 1) == role.letter()
        && qualifies
        && isSquare(position, square, parts.group(group + 1), parts.group(group + 2));
  }

  private static boolean isSquare(
      Position position, Square square, @Nullable String file, @Nullable String rank) {
    int ownRank = position.whiteToMove ? square.rank() : 7 - square.rank();
    return (file == null || FILES.get(square.file()).endsWith(file))
        && (rank == null || rank.charAt(0) - '1' == ownRank);
  }
}
