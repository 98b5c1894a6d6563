package dev.azar.purgatory;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import dev.azar.chess.ChessState;
import dev.azar.chess.Color;
import dev.azar.chess.Piece;
import dev.azar.chess.Role;
import dev.azar.chess.Square;
import dev.azar.chess.SquareSet;

/** The board as one seat may see it. */
public sealed interface Scene {
  /** A game of chess in plain sight. */
  record Open(ChessState chess) implements Scene {}

  /**
   * A game of chess as White sees it under fog.
   *
   * @param pieces those on the squares that are seen
   * @param taken the black pieces that White has captured
   */
  record Fogged(
      SquareSet seen,
      ImmutableSortedMap<Square, Piece> pieces,
      Color toMove,
      ImmutableList<Role> taken)
      implements Scene {}

  /** The duel against Death, or what is left of it. */
  record Duel(ArenaView arena) implements Scene {}
}
