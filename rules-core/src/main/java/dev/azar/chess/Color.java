package dev.azar.chess;

import dev.azar.kernel.Seat;

/** A side. White has seat 0. */
public enum Color {
  WHITE,
  BLACK;

  /** The other side. */
  public Color opposite() {
    return this == WHITE ? BLACK : WHITE;
  }

  /** The seat that plays this side. */
  public Seat seat() {
    return this == WHITE ? Seat.FIRST : Seat.SECOND;
  }

  /** {@code White} or {@code Black}. */
  @Override
  public String toString() {
    return this == WHITE ? "White" : "Black";
  }
}
