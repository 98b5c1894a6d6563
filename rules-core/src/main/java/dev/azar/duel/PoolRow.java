package dev.azar.duel;

import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;

/**
 * A row of {@code pools.csv}: one card's weight in each of a rival's four tables. For each rival
 * every column sums to 2048, and the deck column needs 14 cards or more.
 *
 * @param rival the rival's number
 */
public record PoolRow(
    int rival,
    String card,
    @Default("0") int deck,
    @Default("0") int pow,
    @Default("0") int bcd,
    @Default("0") int tec) {
  /** Checks that no weight is negative. */
  public PoolRow {
    new Faults()
        .range("deck", deck, 0, CardTable.HEAVIEST)
        .range("pow", pow, 0, CardTable.HEAVIEST)
        .range("bcd", bcd, 0, CardTable.HEAVIEST)
        .range("tec", tec, 0, CardTable.HEAVIEST)
        .throwIfAny();
  }

  int weight(DropTable table) {
    return switch (table) {
      case POW -> pow;
      case BCD -> bcd;
      case TEC -> tec;
    };
  }
}
