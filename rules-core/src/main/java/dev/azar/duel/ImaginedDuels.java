package dev.azar.duel;

import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;

/** Makes up a duel that fits a view, for a bot to look ahead in. */
final class ImaginedDuels {
  /** A face-down monster was the pick of a hand, so it is taken to be the best of a few draws. */
  private static final int PICK_OF = 3;

  private static final int MOST_TRIES = 50;

  private final Catalog catalog;
  private final DuelView view;
  private final Cards ownDeck;

  /** A rival's deck table is public. Any other deck is taken to be like its own. */
  private final ToIntFunction<Draws> opposingCards;

  ImaginedDuels(Catalog catalog, DuelView view) {
    this.catalog = catalog;
    this.view = view;
    this.ownDeck = view.deck().sorted();
    Cards known = view.hand().plus(ownDeck);
    OptionalInt rival = view.seat().number() == 0 ? view.terms().rival() : OptionalInt.empty();
    Optional<CardTable> table =
        rival.isPresent() ? catalog.deckTable(rival.getAsInt()) : Optional.empty();
    this.opposingCards = table.isPresent() ? table.get()::draw : draws -> oneOf(known, draws);
  }

  /** A side that has played its last card has none left to go by. */
  private int oneOf(Cards known, Draws draws) {
    return known.size() > 0 ? known.get(draws.below(known.size())) : catalog.anyCard(true, draws);
  }

  Duel duel(Rng rng) {
    Draws draws = rng.draws();
    Side own =
        new Side(
            view.hand().plus(Decks.shuffled(ownDeck.toArray(), draws)), view.held(), view.own());
    char[] cards = new char[view.otherHand() + view.otherDeck()];
    for (int i = 0; i < cards.length; i++) {
      cards[i] = (char) opposingCards.applyAsInt(draws);
    }
    Field field =
        view.other()
            .withMonsters(
                view.other()
                    .monsters()
                    .map(held -> Zone.card(held) != 0 ? held : Zone.withCard(held, monster(draws))))
            .withBackRow(
                view.other()
                    .backRow()
                    .map(
                        held ->
                            Zone.card(held) != 0 ? held : Zone.withCard(held, card(false, draws))));
    Side other = new Side(new Cards(cards), view.otherHand(), field);
    boolean first = view.seat().number() == 0;
    return new Duel(
        view.terms(),
        first ? own : other,
        first ? other : own,
        view.turn(),
        view.phase(),
        Picks.NONE,
        view.terrain(),
        view.finish(),
        rng);
  }

  private int monster(Draws draws) {
    int best = card(true, draws);
    for (int i = 1; i < PICK_OF; i++) {
      int next = card(true, draws);
      best =
          catalog.stats.power(next, view.terrain()) > catalog.stats.power(best, view.terrain())
              ? next
              : best;
    }
    return best;
  }

  private int card(boolean monster, Draws draws) {
    for (int tries = 0; tries < MOST_TRIES; tries++) {
      int card = opposingCards.applyAsInt(draws);
      if (catalog.facts.isMonster(card) == monster) {
        return card;
      }
    }
    return catalog.anyCard(monster, draws);
  }
}
