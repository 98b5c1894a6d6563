package dev.azar.purgatory;

import dev.azar.chess.Role;

/** A number for each kind of piece that can die. */
public record ByRole(int pawn, int knight, int bishop, int rook, int queen) {
  int of(Role role) {
    return switch (role) {
      case PAWN -> pawn;
      case KNIGHT -> knight;
      case BISHOP -> bishop;
      case ROOK -> rook;
      case QUEEN -> queen;
      case KING -> throw new IllegalArgumentException("a king never dies");
    };
  }
}
