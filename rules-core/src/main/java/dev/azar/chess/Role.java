package dev.azar.chess;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Names;
import java.util.Optional;

/** A kind of piece. */
public enum Role {
  PAWN,
  KNIGHT,
  BISHOP,
  ROOK,
  QUEEN,
  KING;

  /** What a pawn may become, strongest first. */
  public static final ImmutableList<Role> PROMOTIONS =
      ImmutableList.of(QUEEN, ROOK, BISHOP, KNIGHT);

  private static final String LETTERS = "PNBRQK";

  /** The role with this English letter, in either case; empty if there is none. */
  public static Optional<Role> ofLetter(char letter) {
    int index = LETTERS.indexOf(Ascii.toUpperCase(letter));
    return index < 0 ? Optional.empty() : Optional.of(values()[index]);
  }

  /** The English capital: N for a knight. */
  public char letter() {
    return LETTERS.charAt(ordinal());
  }

  /** The name in lower case. */
  @Override
  public String toString() {
    return Names.of(this);
  }
}
