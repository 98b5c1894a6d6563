package dev.azar.sim.search;

import dev.azar.kernel.Bot;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Turn;
import java.util.List;
import java.util.Optional;

/**
 * The dice game Pig, to 30 points. A seat rolls until it holds, which banks its pot, or until it
 * throws a 1, which loses the pot.
 */
final class DiceRace extends SmallGame<DiceRace.Race, DiceRace.Table> {
  private static final int GOAL = 30;
  private static final int ROLL = 0;
  private static final int HOLD = 1;
  private static final List<Integer> ONLY_ROLL = List.of(ROLL);
  private static final List<Integer> BOTH = List.of(ROLL, HOLD);

  /** The rule that banks the most points in a turn: at 20 a roll risks as much as it gains. */
  static final Bot<Table, Integer> HOLD_AT_TWENTY =
      (table, legal, rng) -> table.pot() >= 20 ? HOLD : ROLL;

  record Table(int mover, int own, int other, int pot) {}

  record Race(Table table, Rng rng) {}

  @Override
  public Race start(Integer seats, Rng seed) {
    return new Race(new Table(0, 0, 0, 0), seed);
  }

  @Override
  public Turn turn(Race race) {
    Table table = race.table();
    Seat mover = new Seat(table.mover());
    return table.own() + table.pot() >= GOAL
        ? new Turn.Over(Outcome.win(mover, "goal"))
        : Turn.of(mover);
  }

  @Override
  public List<Integer> legal(Race race, Seat seat) {
    return race.table().pot() == 0 ? ONLY_ROLL : BOTH;
  }

  @Override
  Race after(Race race, Seat seat, int action) {
    Table table = race.table();
    int die = race.rng().draws().between(1, 6);
    Table next =
        action == ROLL && die > 1
            ? new Table(table.mover(), table.own(), table.other(), table.pot() + die)
            : new Table(
                1 - table.mover(),
                table.other(),
                table.own() + (action == HOLD ? table.pot() : 0),
                0);
    return new Race(next, race.rng().fork(0));
  }

  @Override
  public Table view(Race race, Seat seat) {
    return race.table();
  }

  @Override
  public Optional<Race> imagine(Table view, Rng rng) {
    return Optional.of(new Race(view, rng));
  }
}
