package dev.azar.duel;

import dev.azar.kernel.Seat;

/** Traps fire by themselves from the non-mover's back row, one for each event, and then leave. */
final class Traps {
  private Traps() {}

  /** Fires the trap of this kind in the lowest zone, and says whether there was one. */
  static boolean fire(DuelDraft draft, Class<? extends CardEffect> kind) {
    Row row = draft.field(draft.opponent()).backRow();
    for (int left = row.occupied(); left != 0; left &= left - 1) {
      int zone = Integer.numberOfTrailingZeros(left);
      if (kind.isInstance(draft.catalog.facts.effect(Zone.card(row.get(zone))))) {
        spring(draft, zone);
        return true;
      }
    }
    return false;
  }

  /** Fires the snare with the lowest limit that takes this ATK, and says whether there was one. */
  static boolean fireSnare(DuelDraft draft, int attack) {
    Row row = draft.field(draft.opponent()).backRow();
    int chosen = -1;
    long lowest = Long.MAX_VALUE;
    for (int left = row.occupied(); left != 0; left &= left - 1) {
      int zone = Integer.numberOfTrailingZeros(left);
      if (draft.catalog.facts.effect(Zone.card(row.get(zone))) instanceof CardEffect.Snare snare
          && attack <= limit(snare)
          && limit(snare) < lowest) {
        chosen = zone;
        lowest = limit(snare);
      }
    }
    if (chosen >= 0) {
      spring(draft, chosen);
    }
    return chosen >= 0;
  }

  static int limit(CardEffect.Snare snare) {
    return snare.attack().orElse(Integer.MAX_VALUE);
  }

  private static void spring(DuelDraft draft, int zone) {
    Seat owner = draft.opponent();
    draft.tell(
        new DuelEvent.TrapFired(owner, zone, Zone.card(draft.field(owner).backRow().get(zone))));
    draft.setBackRow(owner, zone, Zone.EMPTY);
    draft.count(owner, Counter.TRAPS, 1);
  }
}
