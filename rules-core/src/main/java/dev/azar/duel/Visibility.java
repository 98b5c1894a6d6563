package dev.azar.duel;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Seat;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What each seat may know: the one place that hides hands, decks and face-down cards. */
final class Visibility {
  private Visibility() {}

  /** How many of its cards a seat may play from: its hand, and a rival's window on its deck. */
  static int playable(Catalog catalog, Duel duel, Seat seat) {
    Side side = duel.side(seat);
    Rival rival = rivalIn(catalog, duel, seat);
    int beyond = rival == null ? 0 : Math.max(0, rival.window() - catalog.limits.hand());
    return Math.min(side.cards().size(), side.held() + beyond);
  }

  static boolean seesFaceDown(Catalog catalog, Duel duel, Seat seat) {
    Rival rival = rivalIn(catalog, duel, seat);
    return rival != null && rival.seesFaceDown();
  }

  static DuelView view(Catalog catalog, Duel duel, Seat seat) {
    return view(catalog, duel, seat, opposingField(catalog, duel, seat));
  }

  /** The same view, made from the one in which the seat chose its play. */
  static DuelView viewAfterPlay(Catalog catalog, Duel duel, Duel before, DuelView earlier) {
    return view(catalog, duel, earlier.seat(), opposingField(catalog, duel, before, earlier));
  }

  /**
   * The same view, made from that of the step before, in the same turn's field phase. No step there
   * changes a hand or a deck.
   */
  static DuelView nextView(Catalog catalog, Duel duel, Duel before, DuelView earlier) {
    Field opposing = opposingField(catalog, duel, before, earlier);
    return view(duel, earlier.seat(), earlier.hand(), earlier.deck(), opposing);
  }

  private static DuelView view(Catalog catalog, Duel duel, Seat seat, Field opposing) {
    Cards cards = duel.side(seat).cards();
    int playable = playable(catalog, duel, seat);
    Unordered deck = new Unordered(cards.slice(playable, cards.size()));
    return view(duel, seat, cards.slice(0, playable), deck, opposing);
  }

  /** Many steps leave the other side's field as it was. */
  @SuppressWarnings("ReferenceEquality") // To compare them would cost more than it saves.
  private static Field opposingField(Catalog catalog, Duel duel, Duel before, DuelView earlier) {
    Seat other = Duel.other(earlier.seat());
    return duel.side(other) == before.side(other)
        ? earlier.other()
        : opposingField(catalog, duel, earlier.seat());
  }

  private static Field opposingField(Catalog catalog, Duel duel, Seat seat) {
    Field field = duel.side(Duel.other(seat)).field();
    return new Field(
        field.life(),
        field.swords(),
        seesFaceDown(catalog, duel, seat) ? field.monsters() : field.monsters().masked(),
        field.backRow().masked(),
        field.deeds());
  }

  private static DuelView view(Duel duel, Seat seat, Cards hand, Unordered deck, Field opposing) {
    Side own = duel.side(seat);
    Side other = duel.side(Duel.other(seat));
    return new DuelView(
        duel.terms(),
        seat,
        duel.turn(),
        duel.phase(),
        duel.terrain(),
        hand,
        own.held(),
        deck,
        duel.mover().equals(seat) ? duel.picks() : Picks.NONE,
        own.field(),
        opposing,
        other.held(),
        other.deckSize(),
        duel.finish());
  }

  static DuelEvent shown(DuelEvent event, Seat seat) {
    OptionalInt hidden = OptionalInt.empty();
    if (event instanceof DuelEvent.Drew drew && !drew.seat().equals(seat)) {
      return new DuelEvent.Drew(drew.seat(), drew.count(), Cards.NONE);
    }
    if (event instanceof DuelEvent.Summoned it && it.faceDown() && !it.seat().equals(seat)) {
      return new DuelEvent.Summoned(it.seat(), it.zone(), true, hidden, hidden);
    }
    if (event instanceof DuelEvent.CardSet it && it.faceDown() && !it.seat().equals(seat)) {
      return new DuelEvent.CardSet(it.seat(), it.zone(), true, hidden);
    }
    if (event instanceof DuelEvent.Destroyed it && it.faceDown() && !it.seat().equals(seat)) {
      return new DuelEvent.Destroyed(it.seat(), it.backRow(), it.zone(), true, hidden);
    }
    return event;
  }

  static DuelSpectatorView spectatorView(Duel duel) {
    return new DuelSpectatorView(
        duel.terms(),
        duel.turn(),
        duel.phase(),
        duel.terrain(),
        ImmutableList.of(publicSide(duel.side(Seat.FIRST)), publicSide(duel.side(Seat.SECOND))),
        duel.finish());
  }

  /** Hides from an onlooker what is hidden from either seat. */
  static DuelEvent shownToSpectators(DuelEvent event) {
    return shown(shown(event, Seat.FIRST), Seat.SECOND);
  }

  private static DuelSpectatorView.PublicSide publicSide(Side side) {
    Field field = side.field();
    return new DuelSpectatorView.PublicSide(
        field.withMonsters(field.monsters().masked()).withBackRow(field.backRow().masked()),
        side.held(),
        side.deckSize());
  }

  private static @Nullable Rival rivalIn(Catalog catalog, Duel duel, Seat seat) {
    OptionalInt rival = duel.terms().rival();
    return seat.number() == 1 && rival.isPresent() ? catalog.rival(rival.getAsInt()) : null;
  }
}
