package dev.azar.chess;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import dev.azar.kernel.AsText;
import java.util.Optional;

/** A piece of one side, written as in FEN: {@code N} is White's knight and {@code n} is Black's. */
@AsText("A piece as in FEN: \"N\" is White's knight, and \"n\" is Black's.")
public record Piece(Color color, Role role) {
  /** Reads a FEN letter. */
  public static Piece parse(String letter) {
    Optional<Role> role = letter.length() == 1 ? Role.ofLetter(letter.charAt(0)) : Optional.empty();
    checkArgument(
        role.isPresent(), "\"%s\" is no piece; the letters are KQRBNP and kqrbnp.", letter);
    return new Piece(Ascii.isUpperCase(letter.charAt(0)) ? Color.WHITE : Color.BLACK, role.get());
  }

  /** The FEN letter. */
  public char letter() {
    return color == Color.WHITE ? role.letter() : Ascii.toLowerCase(role.letter());
  }

  @Override
  public String toString() {
    return String.valueOf(letter());
  }
}
