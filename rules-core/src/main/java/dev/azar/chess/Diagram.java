package dev.azar.chess;

import java.util.function.Function;

/** A board in text, with White at the bottom. */
public final class Diagram {
  private Diagram() {}

  /** Draws the board with one character for each square, and the names of the ranks and files. */
  public static String of(Function<Square, Character> symbol) {
    StringBuilder text = new StringBuilder();
    for (int rank = 7; rank >= 0; rank--) {
      text.append(rank + 1).append(' ');
      for (int file = 0; file < 8; file++) {
        text.append(' ').append(symbol.apply(Square.at(file, rank)));
      }
      text.append('\n');
    }
    return text.append("   a b c d e f g h").toString();
  }
}
