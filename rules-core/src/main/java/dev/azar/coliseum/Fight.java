package dev.azar.coliseum;

import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;

/** A fight, secrets included. Turns count from 1; replacing a fainted creature takes none. */
public record Fight(Corner first, Corner second, int turn, Rng rng) {
  Corner of(Seat seat) {
    return seat.equals(Seat.FIRST) ? first : second;
  }

  Corner against(Seat seat) {
    return seat.equals(Seat.FIRST) ? second : first;
  }

  Fight with(Seat seat, Corner corner) {
    return seat.equals(Seat.FIRST)
        ? new Fight(corner, second, turn, rng)
        : new Fight(first, corner, turn, rng);
  }

  boolean needsReplacement() {
    return !first.fighter().isHealthy() || !second.fighter().isHealthy();
  }

  boolean awaits(Seat seat) {
    Corner corner = of(seat);
    return seat.number() < 2
        && corner.choice().isEmpty()
        && (!needsReplacement() || !corner.fighter().isHealthy())
        && first.standing() > 0
        && second.standing() > 0;
  }
}
