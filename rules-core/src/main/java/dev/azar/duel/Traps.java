package dev.azar.duel;

import dev.azar.kernel.Seat;

/** Traps fire by themselves from the non-mover's back row, one for each event, and then leave. */
final class Traps {
  private Traps() {}

  /** Fires the trap of this kind in the lowest zone, and says whether there was one. */
  static boolean fire(Bout bout, Class<? extends CardEffect> kind) {
    Row row = bout.field(bout.opponent()).backRow();
    for (int zone = 0; zone < row.size(); zone++) {
      if (kind.isInstance(bout.catalog.facts.effect(Zone.card(row.get(zone))))) {
        spring(bout, zone);
        return true;
      }
    }
    return false;
  }

  /** Fires the snare with the lowest limit that takes this ATK, and says whether there was one. */
  static boolean fireSnare(Bout bout, int attack) {
    Row row = bout.field(bout.opponent()).backRow();
    int chosen = -1;
    long lowest = Long.MAX_VALUE;
    for (int zone = 0; zone < row.size(); zone++) {
      if (bout.catalog.facts.effect(Zone.card(row.get(zone))) instanceof CardEffect.Snare snare
          && attack <= limit(snare)
          && limit(snare) < lowest) {
        chosen = zone;
        lowest = limit(snare);
      }
    }
    if (chosen >= 0) {
      spring(bout, chosen);
    }
    return chosen >= 0;
  }

  static int limit(CardEffect.Snare snare) {
    return snare.attack().orElse(Integer.MAX_VALUE);
  }

  private static void spring(Bout bout, int zone) {
    Seat owner = bout.opponent();
    bout.tell(
        new DuelEvent.TrapFired(owner, zone, Zone.card(bout.field(owner).backRow().get(zone))));
    bout.setBackRow(owner, zone, Zone.EMPTY);
    bout.count(owner, Counter.TRAPS, 1);
  }
}
