package dev.azar.duel;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;

/**
 * Works out chains away from any duel, for a hint or a deck builder.
 *
 * <pre>{@code
 * Combo strongest = new Combos(catalog).best(hand, Terrain.NONE).get(0);
 * }</pre>
 */
public final class Combos {
  /** The most cards that {@link #best} searches at once. */
  public static final int WIDEST = Rival.WIDEST_WINDOW;

  private static final Comparator<Combo> STRONGEST_FIRST =
      Comparator.comparingInt((Combo combo) -> -combo.attack())
          .thenComparingInt(combo -> -combo.defense())
          .thenComparingInt(combo -> combo.cards().size())
          .thenComparingInt(Combo::result);

  private final Catalog catalog;

  /** The chains of this pack. */
  public Combos(Catalog catalog) {
    this.catalog = catalog;
  }

  /** What these cards leave when they are played in this order, failed steps and all. */
  public Combo fold(List<Integer> cards, int terrain) {
    checkArgument(!cards.isEmpty(), "a chain needs a card");
    Chain chain = new Chain(catalog, catalog.card(cards.get(0)).id(), false, null);
    cards.subList(1, cards.size()).forEach(card -> chain.add(catalog.card(card).id()));
    return combo(ImmutableList.copyOf(cards), chain.survivor(), terrain);
  }

  /**
   * For each monster that the hand holds or can make, its best chain in which every step succeeds:
   * by ATK, then by DEF, then the shorter. It is empty if the hand can make no monster.
   */
  public ImmutableList<Combo> best(List<Integer> hand, int terrain) {
    checkArgument(
        hand.size() <= WIDEST, "a hand has at most %s cards, not %s.", WIDEST, hand.size());
    Cards cards = Cards.of(Lists.transform(hand, card -> catalog.card(card).id()));
    Map<Integer, Combo> byResult = new TreeMap<>();
    ChainSearch.Visitor keeper =
        (bits, length, monster) -> {
          Picks picks = new Picks(bits);
          ImmutableList<Integer> played =
              IntStream.range(0, length)
                  .mapToObj(place -> cards.get(picks.get(place)))
                  .collect(toImmutableList());
          byResult.merge(
              Zone.card(monster),
              combo(played, monster, terrain),
              BinaryOperator.minBy(STRONGEST_FIRST));
        };
    new ChainSearch(catalog, cards, ChainSearch.Equips.ALL, keeper)
        .passingOverCopies()
        .fromHand(Zone.EMPTY, catalog.limits.hand());
    return ImmutableList.sortedCopyOf(STRONGEST_FIRST, byResult.values());
  }

  private Combo combo(ImmutableList<Integer> cards, int survivor, int terrain) {
    return new Combo(
        cards,
        Zone.card(survivor),
        catalog.stats.attack(survivor, terrain),
        catalog.stats.defense(survivor, terrain));
  }
}
