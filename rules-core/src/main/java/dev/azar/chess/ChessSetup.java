package dev.azar.chess;

/** Where a game of chess starts. */
public record ChessSetup(Position start) {
  /** The standard start. */
  public static final ChessSetup STANDARD = new ChessSetup(Position.START);
}
