package dev.azar.coliseum;

import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;
import java.util.Optional;

/**
 * A move. One of power 0 only inflicts its ailment.
 *
 * @param accuracy the chance in a hundred that it hits
 * @param chance the chance in a hundred that a hit inflicts the ailment
 */
public record CreatureMove(
    String name,
    String type,
    int power,
    int accuracy,
    int pp,
    Optional<Ailment> inflicts,
    @Default("100") int chance) {
  /** Checks the move. */
  public CreatureMove {
    new Faults()
        .range("power", power, 0, 1000)
        .range("accuracy", accuracy, 1, 100)
        .range("pp", pp, 1, 1000)
        .range("chance", chance, 1, 100)
        .check(
            power > 0 || inflicts.isPresent(),
            "power",
            "is 0 and the move inflicts nothing. Give it power or an ailment.")
        .throwIfAny();
  }
}
