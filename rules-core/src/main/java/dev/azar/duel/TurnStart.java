package dev.azar.duel;

import com.google.common.primitives.ImmutableIntArray;
import dev.azar.kernel.Seat;

/** What happens by itself as a turn starts. */
final class TurnStart {
  private TurnStart() {}

  static void begin(Bout bout) {
    Seat mover = bout.mover();
    bout.phase = Phase.HAND;
    bout.tell(new DuelEvent.TurnBegan(mover, bout.turn));
    if (mover.number() == 1 && bout.terms.lockedTerrain().isPresent()) {
      bout.changeTerrain(bout.terms.lockedTerrain().getAsInt());
    }
    Side side = bout.side(mover);
    Field field = side.field();
    Field rested =
        new Field(
            field.life(),
            Math.max(0, field.swords() - 1),
            field.monsters().unspent(),
            field.backRow(),
            field.deeds());
    int hand = bout.catalog.limits.hand();
    if (side.cards().size() < hand) {
      bout.set(mover, rested);
      bout.end(bout.opponent(), Ending.DECK_OUT);
      return;
    }
    bout.set(mover, new Side(side.cards(), hand, rested));
    bout.tell(new DuelEvent.Drew(mover, hand - side.held(), side.cards().slice(side.held(), hand)));
    if (holdsEveryPiece(bout.catalog.pieces, side.cards().slice(0, hand))) {
      bout.end(mover, Ending.EXODIA);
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
