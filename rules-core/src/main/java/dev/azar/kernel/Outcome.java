package dev.azar.kernel;

import com.google.common.collect.ImmutableList;

/**
 * How a match ended.
 *
 * @param winners empty for a draw, and for a solo game that was lost
 * @param reason a stable code, such as {@code checkmate}
 */
public record Outcome(ImmutableList<Seat> winners, String reason) {
  /** Returns the outcome in which one seat won. */
  public static Outcome win(Seat winner, String reason) {
    return new Outcome(ImmutableList.of(winner), reason);
  }

  /** Returns the outcome in which nobody won. */
  public static Outcome noWinner(String reason) {
    return new Outcome(ImmutableList.of(), reason);
  }

  /** Whether this seat is among the winners. */
  public boolean wonBy(Seat seat) {
    return winners.contains(seat);
  }
}
