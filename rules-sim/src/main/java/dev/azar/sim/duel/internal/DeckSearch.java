package dev.azar.sim.duel.internal;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import dev.azar.duel.Catalog;
import dev.azar.duel.internal.CardJoins;
import dev.azar.duel.internal.DeckBuilder;
import dev.azar.duel.internal.DeckModel;
import dev.azar.duel.internal.Matchup;
import dev.azar.kernel.Rng;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Finds the best deck in a trunk. It races a few decks that the model builds. Then in each round it
 * surveys the leader's cards and some spares, corrects the model by that, and races the deck that
 * the corrected model prefers against the leader.
 *
 * @param trunk no more copies of a card than a deck may hold
 */
public record DeckSearch(
    CardJoins joins,
    List<Matchup> rivals,
    List<Integer> trunk,
    CardCorrections corrections,
    DeckRuns runs) {
  private static final int HANDS = 1_000;
  private static final int HANDS_FOR_A_START = 300;

  /** How many cards a player combines: from one hand, or by holding some for later turns. */
  private static final ImmutableList<Integer> REACHES = ImmutableList.of(6, 5, 8);

  private static final int DUELS_IN_A_ROUND = 12_000;
  private static final int MOST_ROUNDS = 16;
  private static final int SPARES_IN_A_SURVEY = 18;
  private static final int BOLD_SWAPS = 6;
  private static final int CAREFUL_SWAPS = 2;
  private static final int FINALISTS = 4;

  /** The model by which a study ranks spares and drops. */
  public static DeckModel model(CardJoins joins, List<Matchup> rivals) {
    return new DeckModel(joins, rivals, REACHES.get(0), HANDS);
  }

  /** If the runs are interrupted, it returns the leader so far. */
  public ImmutableList<Integer> best(Catalog catalog, long budget, Rng rng) {
    long end = runs.duels() + budget;
    ImmutableList<Integer> deck =
        runs.winner("first decks", starts(catalog, rng.fork(0)), budget / 10);
    List<ImmutableList<Integer>> contenders = new ArrayList<>(List.of(deck));
    DeckBuilder builder = new DeckBuilder(model(joins, rivals));
    int rounds = (int) Longs.constrainToRange(budget / DUELS_IN_A_ROUND, 1, MOST_ROUNDS);
    int swaps = BOLD_SWAPS;
    for (int round = 1;
        round <= rounds && trunk.size() > deck.size() && !runs.isStopped();
        round++) {
      String task = "round " + round + " of " + rounds;
      long share = (end - budget / 8 - runs.duels()) / (rounds - round + 1);
      survey(task, deck, builder.model(), share * 3 / 4, rng.fork(round));
      ImmutableList<Integer> challenger =
          builder.improved(deck, trunk, corrections::of, swaps, rng.fork(round));
      if (!challenger.equals(deck)) {
        // The survey already speaks for the challenger, so the leader must be clearly better to
        // stay.
        boolean wins =
            runs.race(task, List.of(deck, challenger), share / 4)
                .gain(1)
                .filter(gain -> gain.value() >= -gain.noise() / 3)
                .isPresent();
        contenders.add(challenger);
        deck = wins ? challenger : deck;
        swaps = wins ? BOLD_SWAPS : CAREFUL_SWAPS;
      }
    }
    contenders.add(deck);
    return runs.winner(
        "final",
        Lists.reverse(contenders).stream().distinct().limit(FINALISTS).toList(),
        end - runs.duels());
  }

  private List<ImmutableList<Integer>> starts(Catalog catalog, Rng rng) {
    ImmutableList<Integer> strongest = DeckBuilder.strongest(trunk, catalog);
    List<ImmutableList<Integer>> starts = new ArrayList<>();
    for (int reach : REACHES) {
      DeckBuilder builder = new DeckBuilder(new DeckModel(joins, rivals, reach, HANDS_FOR_A_START));
      starts.add(builder.distilled(trunk, rng));
      starts.add(builder.improved(strongest, trunk, card -> 0, strongest.size(), rng));
    }
    starts.add(strongest);
    return starts.stream().map(ImmutableList::sortedCopyOf).distinct().toList();
  }

  private void survey(String task, List<Integer> deck, DeckModel model, long duels, Rng rng) {
    List<Integer> spares = DeckBuilder.spares(trunk, deck);
    DeckModel.Values values = model.values(deck, spares, rng);
    List<Integer> hopefuls =
        spares.stream()
            .sorted(
                Comparator.comparingInt(card -> -values.added(card) - corrections.hopeful(card)))
            .limit(SPARES_IN_A_SURVEY)
            .toList();
    corrections.learn(
        runs.survey(task, deck, hopefuls, duels),
        card -> deck.contains(card) ? values.kept(card) : values.added(card));
  }
}
