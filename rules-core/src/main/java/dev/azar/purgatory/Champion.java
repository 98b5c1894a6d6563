package dev.azar.purgatory;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.azar.chess.Attacks;
import dev.azar.chess.Color;
import dev.azar.chess.Role;
import dev.azar.chess.Square;
import dev.azar.chess.SquareSet;
import dev.azar.kernel.AsText;
import java.util.Optional;

/** The piece that faces Death, and its square. It is written {@code Qh7} or {@code Pg7}. */
@AsText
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

  private static boolean fits(Role role, Square square) {
    return role != Role.PAWN || (square.rank() > 0 && square.rank() < 7);
  }

  @Override
  public String toString() {
    return role.letter() + square.toString();
  }
}
