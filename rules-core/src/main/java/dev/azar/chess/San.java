package dev.azar.chess;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;

/**
 * Standard algebraic notation.
 *
 * <pre>{@code
 * Move move = San.read(Position.START, "Nf3");
 * San.write(Position.START, move); // Nf3
 * }</pre>
 */
public final class San {
  private San() {}

  /** A legal move as the PGN standard writes it. */
  public static String write(Position position, Move move) {
    Position next = position.play(move);
    String check = next.checkers().isEmpty() ? "" : next.isCheckmate() ? "#" : "+";
    if (position.rookMoveOf(move).isPresent()) {
      return (move.to().file() > move.from().file() ? "O-O" : "O-O-O") + check;
    }
    Role role = position.roleAt(move.from().bit());
    boolean takes = position.victimOf(move).isPresent();
    String mover =
        role != Role.PAWN
            ? role.letter() + origin(position, move, role)
            : takes ? fileOf(move) : "";
    return mover
        + (takes ? "x" : "")
        + move.to()
        + move.promotion().map(chosen -> "=" + chosen.letter()).orElse("")
        + check;
  }

  /**
   * The one legal move that the text means. Beside SAN it reads UCI, long and figurine algebraic,
   * ICCF numbers and English descriptive notation, with the usual marks of check and of praise.
   * Throws {@link IllegalArgumentException} if the text is unreadable, illegal or ambiguous.
   */
  public static Move read(Position position, String text) {
    String bare = AlgebraicNotation.bare(text);
    List<Move> meant =
        AlgebraicNotation.candidates(position, bare)
            .or(() -> DescriptiveNotation.candidates(position, bare))
            .orElseThrow(
                () -> new IllegalArgumentException("it is not a move in any known notation."));
    checkArgument(!meant.isEmpty(), "it is not legal in %s.", position);
    if (meant.size() > 1) {
      throw new IllegalArgumentException(
          "it could be "
              + meant.stream().map(move -> write(position, move)).collect(joining(" or "))
              + ".");
    }
    return meant.get(0);
  }

  /** As {@link #read}, but empty where that throws. */
  public static Optional<Move> tryRead(Position position, String text) {
    try {
      return Optional.of(read(position, text));
    } catch (IllegalArgumentException unreadable) {
      return Optional.empty();
    }
  }

  /**
   * As little of the origin as tells the piece from its fellows: the file, else the rank, else
   * both.
   */
  private static String origin(Position position, Move move, Role role) {
    List<Square> others =
        new MoveList(position, ~move.from().bit(), move.to().bit())
            .moves().stream()
                .map(Move::from)
                .filter(from -> position.roleAt(from.bit()) == role)
                .toList();
    if (others.isEmpty()) {
      return "";
    }
    if (others.stream().noneMatch(other -> other.file() == move.from().file())) {
      return fileOf(move);
    }
    return move.from()
        .toString()
        .substring(others.stream().noneMatch(other -> other.rank() == move.from().rank()) ? 1 : 0);
  }

  private static String fileOf(Move move) {
    return move.from().toString().substring(0, 1);
  }
}
