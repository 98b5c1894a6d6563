package dev.azar.coliseum;

import dev.azar.kernel.Seat;
import java.util.Optional;

/** What a seat knows: its own corner, and of the other only what shows in the ring. */
public record FightView(int turn, Corner own, Rival rival, Seat seat) {
  /** The view of seat 0. */
  public FightView(int turn, Corner own, Rival rival) {
    this(turn, own, rival, Seat.FIRST);
  }

  /**
   * The creature that the other seat has out. Its moves, its team and its seat's choice are secret.
   *
   * @param standing how many of that team can still fight
   */
  public record Rival(
      String species, int level, int hp, int maxHp, Optional<Ailment> ailment, int standing) {
    static Rival of(Corner corner) {
      Creature out = corner.fighter();
      return new Rival(
          out.species(), out.level(), out.hp(), out.maxHp(), out.ailment(), corner.standing());
    }
  }
}
