package dev.azar.story;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import dev.azar.duel.Card;
import dev.azar.duel.CardEffect;
import dev.azar.duel.CardKind;
import dev.azar.duel.Catalog;
import dev.azar.duel.Decks;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** What the story bot thinks cards are worth, on the scale of a monster's ATK. */
final class CardWorth {
  private final Catalog catalog;
  private final Decks decks;
  private final int[] worth;
  private final Comparator<Integer> bestFirst;

  CardWorth(Catalog catalog) {
    this.catalog = catalog;
    this.decks = new Decks(catalog);
    this.worth = new int[catalog.cards().stream().mapToInt(Card::id).max().orElse(0) + 1];
    List<Card> monsters =
        catalog.cards().stream().filter(card -> card.kind() == CardKind.MONSTER).toList();
    catalog.cards().forEach(card -> worth[card.id()] = appraise(card, monsters));
    this.bestFirst =
        Comparator.<Integer>comparingInt(card -> -worth[card])
            .thenComparing(Comparator.naturalOrder());
  }

  /** The best deck that the collection holds. */
  Multiset<Integer> bestDeck(CardCollection cards) {
    Multiset<Integer> owned = TreeMultiset.create(bestFirst);
    owned.addAll(cards.deck());
    cards
        .trunk()
        .forEach((card, copies) -> owned.add(card, Math.min(copies, catalog.limits().copies())));
    Multiset<Integer> deck = TreeMultiset.create(bestFirst);
    for (int card : owned.elementSet()) {
      int room = Math.min(catalog.limits().deck() - deck.size(), decks.mostCopies(card));
      deck.add(card, Math.min(owned.count(card), room));
    }
    return deck;
  }

  /** For each card, how much one more copy would add to this deck. */
  IntUnaryOperator gains(List<Integer> deck) {
    int weakest = deck.stream().mapToInt(card -> worth[card]).min().orElse(0);
    Multiset<Integer> held = ImmutableMultiset.copyOf(deck);
    return card ->
        held.count(card) < decks.mostCopies(card) ? Math.max(0, worth[card] - weakest) : 0;
  }

  private int appraise(Card card, List<Card> monsters) {
    if (card.effect().isEmpty()) {
      return card.attack() + card.defense() / 20;
    }
    CardEffect effect = card.effect().get();
    if (effect instanceof CardEffect.Equip equip) {
      long fits =
          monsters.stream().filter(monster -> catalog.fits(card.id(), monster.id())).count();
      return (int) (1_000 + 3L * equip.amount() * fits / Math.max(1, monsters.size()));
    }
    if (effect instanceof CardEffect.Destroy destroy && destroy.type().isEmpty()) {
      return 3_000 - destroy.attack() / 5;
    }
    return effect instanceof CardEffect.Snare snare
        ? Math.min(2_400, snare.attack().orElse(3_000) * 3 / 4)
        : 0;
  }
}
