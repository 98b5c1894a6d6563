package dev.azar.duel;

import static com.google.common.base.Preconditions.checkArgument;

import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import java.util.Optional;

/**
 * A duel, secrets included.
 *
 * @param first the player, in seat 0, who has the odd turns
 * @param turn from 1, counting both sides' turns
 * @param picks the cards that the mover has picked for its play so far
 * @param rng decides the drop
 */
public record Duel(
    Terms terms,
    Side first,
    Side second,
    int turn,
    Phase phase,
    Picks picks,
    int terrain,
    Optional<Finish> finish,
    Rng rng) {
  /** Checks the turn. */
  public Duel {
    checkArgument(turn >= 1, "turn must be 1 or more, but was %s", turn);
  }

  /** The seat whose turn it is, or was when the duel ended. */
  public Seat mover() {
    return moverOf(turn);
  }

  /** The side in seat 0 or 1. */
  public Side side(Seat seat) {
    return seat.number() == 0 ? first : second;
  }

  Duel withPicks(Picks picked) {
    return new Duel(terms, first, second, turn, phase, picked, terrain, finish, rng);
  }

  static Seat moverOf(int turn) {
    return (turn & 1) == 1 ? Seat.FIRST : Seat.SECOND;
  }

  static Seat other(Seat seat) {
    return seat.number() == 0 ? Seat.SECOND : Seat.FIRST;
  }
}
