package dev.azar.duel;

import com.google.common.primitives.ImmutableIntArray;
import dev.azar.kernel.Seat;

/** What happens by itself as a turn starts. */
final class TurnStart {
  private TurnStart() {}

  static void begin(DuelDraft draft) {
    Seat mover = draft.mover();
    draft.phase = Phase.HAND;
    draft.tell(new DuelEvent.TurnBegan(mover, draft.turn));
    if (mover.number() == 1 && draft.terms.lockedTerrain().isPresent()) {
      draft.changeTerrain(draft.terms.lockedTerrain().getAsInt());
    }
    Side side = draft.side(mover);
    Field field = side.field();
    Field rested =
        new Field(
            field.life(),
            Math.max(0, field.swords() - 1),
            field.monsters().unspent(),
            field.backRow(),
            field.deeds());
    int hand = draft.catalog.limits.hand();
    if (side.cards().size() < hand) {
      draft.set(mover, rested);
      draft.end(draft.opponent(), Ending.DECK_OUT);
      return;
    }
    draft.set(mover, new Side(side.cards(), hand, rested));
    draft.tell(
        new DuelEvent.Drew(mover, hand - side.held(), side.cards().slice(side.held(), hand)));
    if (holdsEveryPiece(draft.catalog.pieces, side.cards().slice(0, hand))) {
      draft.end(mover, Ending.EXODIA);
    }
  }

  private static boolean holdsEveryPiece(ImmutableIntArray pieces, Cards hand) {
    for (int i = 0; i < pieces.length(); i++) {
      if (hand.indexOf(pieces.get(i)) < 0) {
        return false;
      }
    }
    return !pieces.isEmpty();
  }
}
