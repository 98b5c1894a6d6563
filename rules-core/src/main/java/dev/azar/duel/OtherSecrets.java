package dev.azar.duel;

import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import java.util.stream.Stream;

/** Makes a duel's twin for the secrecy law, from the state and never from a view. */
final class OtherSecrets {
  private OtherSecrets() {}

  static Duel of(Catalog catalog, Duel duel, Seat seat, Rng rng) {
    Draws draws = rng.draws();
    Side own = duel.side(seat);
    int known = Visibility.playable(catalog, duel, seat);
    Cards deck = Decks.shuffled(own.cards().slice(known, own.cards().size()).toArray(), draws);
    Side reordered = new Side(own.cards().slice(0, known).plus(deck), own.held(), own.field());

    Side other = duel.side(Duel.other(seat));
    Field field = other.field();
    if (!Visibility.seesFaceDown(catalog, duel, seat)) {
      field = field.withMonsters(field.monsters().map(held -> replaced(catalog, held, draws)));
    }
    field = field.withBackRow(field.backRow().map(held -> replaced(catalog, held, draws)));
    Cards cards =
        Cards.of(
            Stream.generate(() -> draws.pick(catalog.cards()).id())
                .limit(other.cards().size())
                .toList());
    Side replaced = new Side(cards, other.held(), field);

    boolean first = seat.number() == 0;
    return new Duel(
        duel.terms(),
        first ? reordered : replaced,
        first ? replaced : reordered,
        duel.turn(),
        duel.phase(),
        duel.mover().equals(seat) || draws.percent(50) ? duel.picks() : Picks.NONE,
        duel.terrain(),
        duel.finish(),
        Rng.of(draws.nextLong()));
  }

  /** A face-down monster becomes any monster with either star, and any other card any other. */
  private static int replaced(Catalog catalog, int held, Draws draws) {
    if (!Zone.is(held, Zone.FACE_DOWN)) {
      return held;
    }
    boolean monster = catalog.facts.isMonster(Zone.card(held));
    int card = catalog.anyCard(monster, draws);
    return Zone.withStar(Zone.withCard(held, card), monster ? draws.below(2) : 0);
  }
}
