package dev.azar.duel;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/**
 * Checks decks, draws starter decks, and deals.
 *
 * <pre>{@code
 * Decks decks = new Decks(pack.catalog());
 * Deal deal = decks.dealAsConsole(decks.starter(Rng.of(7)), new Opponent.Computer(8), 3234086155L);
 * }</pre>
 */
public final class Decks {
  private static final int MOST_FAULTS = 20;
  private static final Rng.Label PLAYER = Rng.label("duel.player-deck");
  private static final Rng.Label RIVAL = Rng.label("duel.rival-deck");

  private final Catalog catalog;

  /** The decks of this pack. */
  public Decks(Catalog catalog) {
    this.catalog = catalog;
  }

  /** What is wrong with a player's deck of card numbers, a sentence for each fault, up to 20. */
  public ImmutableList<String> faults(List<Integer> deck) {
    Set<String> faults = new LinkedHashSet<>();
    int size = catalog.limits.deck();
    if (deck.size() != size) {
      faults.add(
          ("the deck has " + deck.size() + " cards, not " + size + ". ")
              + (deck.size() < size
                  ? "Add " + (size - deck.size())
                  : "Take out " + (deck.size() - size))
              + ".");
    }
    char[] copies = new char[catalog.facts.bound];
    for (int i = 0; i < deck.size() && faults.size() < MOST_FAULTS; i++) {
      int card = deck.get(i);
      if (!catalog.facts.exists(card)) {
        faults.add("there is no card number " + card + ".");
      } else if (copies[card]++ == mostCopies(card)) {
        faults.add(tooMany(card, Collections.frequency(deck, card)));
      }
    }
    return ImmutableList.copyOf(faults);
  }

  /** The most of this card that a player's deck may hold: one of an Exodia piece. */
  public int mostCopies(int card) {
    return catalog.pools.playerCap(card);
  }

  /** A fresh starter deck, table by table. */
  public ImmutableList<Integer> starter(Rng rng) {
    Draws draws = rng.draws();
    char[] copies = new char[catalog.facts.bound];
    ImmutableList.Builder<Integer> deck =
        ImmutableList.builderWithExpectedSize(catalog.limits.deck());
    for (int table = 0; table < catalog.starterDraws.size(); table++) {
      CardTable pool = catalog.pools.starter(table);
      for (int left = catalog.starterDraws.get(table); left > 0; ) {
        int card = pool.draw(draws);
        if (copies[card] < mostCopies(card)) {
          copies[card]++;
          deck.add(card);
          left--;
        }
      }
    }
    return deck.build();
  }

  /** Deals from the kernel's generator. Throws {@link IllegalArgumentException} at a bad deck. */
  public Deal deal(List<Integer> deck, Opponent opponent, Rng rng) {
    Cards given = checked(deck);
    Draws draws = rng.fork(RIVAL).draws();
    return new Deal(
        shuffled(given.toArray(), rng.fork(PLAYER).draws()),
        shuffled(opposing(given, opponent, draws::below), draws));
  }

  /** Deals as the console does from its 32-bit state, for which the deck's order matters. */
  public Deal dealAsConsole(List<Integer> deck, Opponent opponent, long state) {
    Cards given = checked(deck);
    ConsoleRandom console = new ConsoleRandom(state);
    Cards player = console.shuffled(given.toArray());
    return new Deal(player, console.shuffled(opposing(given, opponent, console::below)));
  }

  /** Takes the array. */
  static Cards shuffled(char[] cards, Draws draws) {
    for (int last = cards.length - 1; last > 0; last--) {
      int other = draws.below(last + 1);
      char card = cards[last];
      cards[last] = cards[other];
      cards[other] = card;
    }
    return new Cards(cards);
  }

  private Cards checked(List<Integer> deck) {
    List<String> faults = faults(deck);
    if (!faults.isEmpty()) {
      throw new IllegalArgumentException(String.join(" ", faults));
    }
    return Cards.of(deck);
  }

  private char[] opposing(Cards given, Opponent opponent, IntUnaryOperator below) {
    if (opponent instanceof Opponent.Computer computer) {
      return catalog
          .deckTable(computer.rival())
          .map(table -> drawn(table, below))
          .orElseGet(given::toArray);
    }
    return checked(((Opponent.Person) opponent).deck()).toArray();
  }

  /** Weighted picks, passing over a copy too many. A rival may hold several of an Exodia piece. */
  private char[] drawn(CardTable table, IntUnaryOperator below) {
    char[] deck = new char[catalog.limits.deck()];
    char[] copies = new char[catalog.facts.bound];
    for (int size = 0; size < deck.length; ) {
      int card = table.at(below.applyAsInt(table.total()));
      if (copies[card] < catalog.limits.copies()) {
        copies[card]++;
        deck[size++] = (char) card;
      }
    }
    return deck;
  }

  private String tooMany(int card, int copies) {
    int most = mostCopies(card);
    return ("the deck has " + copies + " of " + catalog.card(card).name())
        + (", but may hold only " + most + ". Take out " + (copies - most) + ".");
  }
}
