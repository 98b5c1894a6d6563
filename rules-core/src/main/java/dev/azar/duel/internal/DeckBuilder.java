package dev.azar.duel.internal;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import dev.azar.duel.Catalog;
import dev.azar.kernel.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * Picks a deck by a model's values. The cards that are owned must be enough for a deck, with no
 * more copies of any than a deck may hold.
 */
public record DeckBuilder(DeckModel model) {
  /** A smaller gain than this may be the luck of the sampled hands. */
  private static final int WORTH_A_SWAP = DeckModel.WHOLE / 400;

  /** After its first look, a run of swaps considers only so many spares. */
  private static final int SHORTLIST = 30;

  /** The monsters with the most ATK, as a player would first try. */
  public static ImmutableList<Integer> strongest(List<Integer> owned, Catalog catalog) {
    return owned.stream()
        .sorted(
            Comparator.<Integer>comparingInt(card -> -catalog.card(card).attack())
                .thenComparingInt(card -> -catalog.card(card).defense())
                .thenComparingInt(card -> card))
        .limit(catalog.limits().deck())
        .collect(toImmutableList());
  }

  /** The cards that the deck leaves a copy of, each once. */
  public static ImmutableList<Integer> spares(List<Integer> owned, List<Integer> deck) {
    Multiset<Integer> left = TreeMultiset.create(owned);
    deck.forEach(left::remove);
    return ImmutableList.copyOf(left.elementSet());
  }

  /**
   * Starts from all that is owned, and sheds the least useful cards a few at a time. Cards that
   * need each other thus stay in together, where single swaps would never bring in the first of
   * them.
   */
  public ImmutableList<Integer> distilled(List<Integer> owned, Rng rng) {
    int size = model.catalog().limits().deck();
    List<Integer> pool = new ArrayList<>(ImmutableList.sortedCopyOf(owned));
    while (pool.size() > size) {
      DeckModel.Values values = model.values(pool, List.of(), rng.fork(pool.size()));
      pool.sort(Comparator.comparingInt(card -> -values.kept(card)));
      int shed = (pool.size() - size + 2) / 3;
      pool.subList(pool.size() - Math.max(shed, Math.min(2, pool.size() - size)), pool.size())
          .clear();
    }
    return ImmutableList.sortedCopyOf(pool);
  }

  /**
   * Swaps the worst card for the best spare while that helps. The other cards keep their places, so
   * the two decks are dealt alike from one seed.
   *
   * @param correction what to add to the model's value of a card
   */
  public ImmutableList<Integer> improved(
      List<Integer> start, List<Integer> owned, IntUnaryOperator correction, int swaps, Rng rng) {
    List<Integer> deck = new ArrayList<>(start);
    List<Integer> spares = spares(owned, deck);
    for (int swap = 0; swap < swaps; swap++) {
      DeckModel.Values values = model.values(deck, spares, rng);
      IntUnaryOperator kept = card -> values.kept(card) + correction.applyAsInt(card);
      IntUnaryOperator added = card -> values.added(card) + correction.applyAsInt(card);
      int worst = Collections.min(deck, Comparator.comparingInt(kept::applyAsInt));
      spares =
          spares.stream()
              .sorted(Comparator.comparingInt(card -> -added.applyAsInt(card)))
              .limit(SHORTLIST)
              .toList();
      Optional<Integer> best = spares.stream().filter(card -> card != worst).findFirst();
      if (best.isEmpty() || added.applyAsInt(best.get()) < kept.applyAsInt(worst) + WORTH_A_SWAP) {
        break;
      }
      deck.set(deck.lastIndexOf(worst), best.get());
      spares = spares.stream().filter(spares(owned, deck)::contains).toList();
    }
    return ImmutableList.copyOf(deck);
  }
}
