package dev.azar.sim.duel.internal;

import dev.azar.duel.Card;
import dev.azar.duel.CardTable;
import dev.azar.duel.Catalog;
import dev.azar.duel.DropTable;
import dev.azar.duel.Rival;
import java.util.ArrayList;
import java.util.List;

/** A card's place in one drop table. */
public record Drop(Rival rival, DropTable table, int weight, int total) {
  /** Every table that holds the card, by rival. */
  public static List<Drop> of(Catalog catalog, Card card) {
    List<Drop> drops = new ArrayList<>();
    for (Rival rival : catalog.rivals()) {
      for (DropTable table : DropTable.values()) {
        CardTable weights = catalog.drops(rival.id(), table);
        if (weights.weight(card.id()) > 0) {
          drops.add(new Drop(rival, table, weights.weight(card.id()), weights.total()));
        }
      }
    }
    return drops;
  }

  public double chance() {
    return (double) weight / total;
  }

  /** The fewest wins on this table that give the card with at least this chance in a hundred. */
  public long winsFor(int percent) {
    return weight == total
        ? 1
        : (long)
            Math.ceil(StrictMath.log(1 - percent / 100.0) / StrictMath.log1p(-chance()) - 1e-9);
  }
}
