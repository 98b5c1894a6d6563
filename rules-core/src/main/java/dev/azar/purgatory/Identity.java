package dev.azar.purgatory;

import dev.azar.chess.Role;
import dev.azar.chess.Square;

/**
 * Who a white piece is, whatever it is promoted to: its starting kind, and where it began the
 * chapter.
 */
public record Identity(Role role, Square home) {
  @Override
  public String toString() {
    return role + " from " + home;
  }
}
