package dev.azar.purgatory;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.azar.chess.Attacks;
import dev.azar.chess.Color;
import dev.azar.chess.Move;
import dev.azar.chess.Position;
import dev.azar.chess.Role;
import dev.azar.chess.Square;
import dev.azar.chess.SquareSet;
import dev.azar.kernel.AsText;
import java.util.Optional;

/** The piece that faces Death, and its square. It is written {@code Qh7} or {@code Pg7}. */
@AsText("A piece's letter and its square: \"Qh7\", \"Pg7\".")
public record Champion(Role role, Square square) {
  /** Checks that such a piece could have given mate. */
  public Champion {
    checkArgument(role != Role.KING, "a king cannot give mate. Use Q, R, B, N or P.");
    checkArgument(fits(role, square), "a pawn cannot stand on %s. Use ranks 2 to 7.", square);
  }

  /** Reads a letter and a square. */
  public static Champion parse(String text) {
    Optional<Role> role = text.isEmpty() ? Optional.empty() : Role.ofLetter(text.charAt(0));
    Optional<Square> square = role.flatMap(known -> Square.tryParse(text.substring(1)));
    if (square.isEmpty()) {
      throw new IllegalArgumentException(
          "\"" + text + "\" is no piece. Write Q, R, B, N or P and a square, such as Qh7.");
    }
    return new Champion(role.orElseThrow(), square.get());
  }

  /**
   * The piece that gives mate by this move of White's. In a double check it is the one that moved,
   * if that one checks; after castling, that is the rook.
   */
  public static Champion ofMate(Position before, Move move) {
    Position mate = before.play(move);
    Champion strongest = ofMate(mate);
    Square moved = before.rookMoveOf(move).orElse(move).to();
    return mate.checkers().contains(moved) ? at(mate, moved) : strongest;
  }

  /**
   * The piece that mates Black here: of two, the more valuable, and then the one on the lower
   * square.
   */
  public static Champion ofMate(Position mate) {
    checkArgument(
        mate.toMove() == Color.BLACK && mate.isCheckmate(), "Black is not mated in %s", mate);
    return Lists.newArrayList(mate.checkers()).stream()
        .map(square -> at(mate, square))
        .reduce((lower, higher) -> higher.standing() > lower.standing() ? higher : lower)
        .orElseThrow();
  }

  /** Each kind of piece on each square where it can stand, from the queen down. */
  public static ImmutableList<Champion> all() {
    ImmutableList.Builder<Champion> all = ImmutableList.builder();
    for (Role role : Iterables.concat(Role.PROMOTIONS, ImmutableList.of(Role.PAWN))) {
      for (Square square : SquareSet.ALL) {
        if (fits(role, square)) {
          all.add(new Champion(role, square));
        }
      }
    }
    return all.build();
  }

  /** The squares that it attacks over a floor with these voids, were Death off the board. */
  SquareSet attacks(SquareSet voids) {
    return Attacks.of(Color.WHITE, role, square, voids).without(voids);
  }

  /** The squares straight ahead that a white pawn is free to step to. */
  static SquareSet pawnSteps(Square from, SquareSet blockers) {
    SquareSet steps = SquareSet.EMPTY;
    int lastRank = from.rank() == 1 ? 3 : from.rank() + 1;
    for (int rank = from.rank() + 1;
        rank <= lastRank && !blockers.contains(Square.at(from.file(), rank));
        rank++) {
      steps = steps.with(Square.at(from.file(), rank));
    }
    return steps;
  }

  private static Champion at(Position position, Square square) {
    return new Champion(position.pieceAt(square).orElseThrow().role(), square);
  }

  /** The order of value in chess, where a bishop and a knight are equals. */
  private int standing() {
    return (role == Role.BISHOP ? Role.KNIGHT : role).ordinal();
  }

  private static boolean fits(Role role, Square square) {
    return role != Role.PAWN || (square.rank() > 0 && square.rank() < 7);
  }

  @Override
  public String toString() {
    return role.letter() + square.toString();
  }
}
