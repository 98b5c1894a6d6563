package dev.azar.sim.duel.internal;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.azar.duel.Card;
import dev.azar.duel.CardKind;
import dev.azar.duel.Catalog;
import dev.azar.duel.Decks;
import dev.azar.duel.Rival;
import dev.azar.duel.internal.DeckModel;
import dev.azar.kernel.Rng;
import dev.azar.sim.Estimate;
import dev.azar.sim.Result;
import dev.azar.sim.duel.DeckResult;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Measures one deck on fresh seeds: what its cards are worth, its fusions, and what it lacks. */
public final class DeckAppraisal {
  private static final int MOST_FUSIONS = 10;
  private static final long MOST_DUELS_FOR_FUSIONS = 4_000;
  private static final int DROPS_TO_RACE = 12;

  private final Catalog catalog;
  private final Decks rules;
  private final ImmutableList<Integer> deck;
  private final List<Integer> spares;
  private final DeckModel.Values values;
  private final CardCorrections corrections;
  private final DeckRuns runs;

  /** The spares are the other cards that are owned, each once. */
  public DeckAppraisal(
      Catalog catalog,
      ImmutableList<Integer> deck,
      List<Integer> spares,
      DeckModel model,
      CardCorrections corrections,
      DeckRuns runs) {
    this.catalog = catalog;
    this.rules = new Decks(catalog);
    this.deck = deck;
    this.spares = spares;
    this.values = model.values(deck, Lists.transform(catalog.cards(), Card::id), Rng.of(0));
    this.corrections = corrections;
    this.runs = runs;
  }

  /**
   * Plays at most so many duels.
   *
   * @param other a deck to measure beside this one
   * @param droppers the rivals among whose drops to look, if any
   */
  public DeckResult measure(
      Optional<ImmutableList<Integer>> other, List<Rival> droppers, long budget) {
    long end = runs.duels() + budget;
    Result confirmed = runs.confirm(deck, budget / 7);
    Optional<Estimate> compared =
        other.flatMap(cards -> runs.race("the strongest", List.of(cards), budget / 30).hit(0));
    ImmutableList<DeckResult.Fusion> fusions =
        fusions(Math.min(MOST_DUELS_FOR_FUSIONS, budget / 20));
    Optional<DeckResult.Wish> wish = wish(droppers, budget / 3);
    ImmutableList<DeckResult.Worth> cards = worth(end - runs.duels());
    return new DeckResult(
        ImmutableList.sortedCopyOf(deck), runs.duels(), confirmed, compared, cards, fusions, wish);
  }

  private ImmutableList<DeckResult.Worth> worth(long budget) {
    List<Integer> cards = deck.stream().distinct().sorted().toList();
    List<Integer> standIns = cards.stream().map(this::standInFor).toList();
    List<List<Integer>> decks = new ArrayList<>(List.of(deck));
    for (int i = 0; i < cards.size(); i++) {
      decks.add(swapped(cards.get(i), standIns.get(i)));
    }
    DeckRuns.Race race = runs.race("each card", decks, budget);
    List<DeckResult.Worth> rows = new ArrayList<>();
    for (int i = 0; i < cards.size(); i++) {
      Card card = catalog.card(cards.get(i));
      Card standIn = catalog.card(standIns.get(i));
      int copies = Collections.frequency(deck, card.id());
      race.loss(i + 1)
          .ifPresent(loss -> rows.add(new DeckResult.Worth(card, copies, standIn, loss)));
    }
    return ImmutableList.sortedCopyOf(
        Comparator.comparingDouble(row -> -row.worth().value()), rows);
  }

  /**
   * The best spare. Without one it is the pack's least useful card, which is as good as a blank.
   */
  private int standInFor(int card) {
    return spares.stream()
        .filter(spare -> spare != card)
        .max(Comparator.comparingInt(spare -> values.added(spare) + corrections.of(spare)))
        .or(
            () ->
                catalog.cards().stream()
                    .filter(blank -> !deck.contains(blank.id()))
                    .min(
                        Comparator.<Card, Boolean>comparing(
                                blank -> blank.kind() != CardKind.MONSTER)
                            .thenComparingInt(blank -> values.added(blank.id())))
                    .map(Card::id))
        .orElse(card);
  }

  private ImmutableList<DeckResult.Fusion> fusions(long budget) {
    Result result = runs.fusions(deck, budget);
    Map<Integer, Estimate> made = new TreeMap<>();
    result
        .groups()
        .forEach((card, row) -> made.put(Integer.valueOf(card), requireNonNull(row.get("hit"))));
    Map<Integer, Double> plenty = new TreeMap<>();
    made.forEach((card, hit) -> plenty.put(card, (double) hit.n() / result.trials()));
    deck.forEach(card -> plenty.merge(card, 1.0, Double::sum));
    return made.entrySet().stream()
        .sorted(Comparator.comparingLong(entry -> -entry.getValue().n()))
        .limit(MOST_FUSIONS)
        .map(
            entry ->
                new DeckResult.Fusion(
                    catalog.card(entry.getKey()),
                    recipe(entry.getKey(), plenty),
                    (double) entry.getValue().n() / result.trials(),
                    entry.getValue()))
        .collect(toImmutableList());
  }

  /** The most plentiful pair that makes the card, among the deck and its other fusions. */
  private ImmutableList<Card> recipe(int result, Map<Integer, Double> plenty) {
    ImmutableList<Card> best = ImmutableList.of();
    double most = 0;
    for (Map.Entry<Integer, Double> one : plenty.entrySet()) {
      for (Map.Entry<Integer, Double> other : plenty.entrySet()) {
        double pairs =
            one.getValue()
                * (one.getKey().equals(other.getKey())
                    ? (other.getValue() - 1) / 2
                    : other.getValue());
        if (pairs > most
            && catalog
                .fusion(one.getKey(), other.getKey())
                .filter(card -> card.id() == result)
                .isPresent()) {
          most = pairs;
          best = ImmutableList.of(catalog.card(one.getKey()), catalog.card(other.getKey()));
        }
      }
    }
    return best;
  }

  private Optional<DeckResult.Wish> wish(List<Rival> droppers, long budget) {
    int weakest =
        Collections.min(
            deck, Comparator.comparingInt(card -> values.kept(card) + corrections.of(card)));
    List<List<Integer>> decks =
        catalog.cards().stream()
            .map(Card::id)
            .filter(card -> card != weakest && !spares.contains(card))
            .filter(card -> Collections.frequency(deck, card) < rules.mostCopies(card))
            .filter(card -> likeliestDrop(card, droppers).isPresent())
            .sorted(
                Comparator.comparingInt(card -> -values.added(card) - corrections.hopeful(card)))
            .limit(DROPS_TO_RACE)
            .map(card -> swapped(weakest, card))
            .toList();
    if (decks.isEmpty()) {
      return Optional.empty();
    }
    List<Integer> best = runs.winner("drops", decks, budget * 2 / 3);
    Card card = catalog.card(best.get(deck.lastIndexOf(weakest)));
    Drop drop = likeliestDrop(card.id(), droppers).orElseThrow();
    return runs.race("the best drop", List.of(deck, best), budget / 3)
        .gain(1)
        .map(
            gain ->
                new DeckResult.Wish(
                    card, catalog.card(weakest), gain, drop.rival(), drop.table(), drop.chance()));
  }

  private Optional<Drop> likeliestDrop(int card, List<Rival> droppers) {
    return droppers.isEmpty()
        ? Optional.empty()
        : Drop.of(catalog, catalog.card(card)).stream()
            .filter(drop -> droppers.contains(drop.rival()))
            .max(Comparator.comparingInt(Drop::weight));
  }

  /** The new card takes the old one's place, so one seed deals both decks alike. */
  private List<Integer> swapped(int out, int in) {
    List<Integer> other = new ArrayList<>(deck);
    other.set(deck.lastIndexOf(out), in);
    return other;
  }
}
