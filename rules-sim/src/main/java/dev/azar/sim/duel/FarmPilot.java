package dev.azar.sim.duel;

import dev.azar.duel.Card;
import dev.azar.duel.Catalog;
import dev.azar.duel.DropTable;
import dev.azar.duel.internal.Matchup;
import dev.azar.kernel.Rng;
import dev.azar.sim.duel.internal.DuelPlayer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Finds the rival that gives a card soonest, by a few duels against each. It adds up the chance
 * that each win had of the card, which needs far fewer duels than waiting for the card would.
 *
 * @param drops the cards that a win gives
 */
record FarmPilot(Catalog catalog, DuelPlayer duels, Card card, int drops) {
  /** No trial has these seeds, so the run measures the chosen rival afresh. */
  private static final Rng SEEDS = Rng.ofText("farm.pilot");

  private static final int FIRST_LOOK = 100;
  private static final int CLOSE_LOOK = 1_000;
  private static final int FINALISTS = 3;

  /** A rival, and the chance of the card in one duel against it. */
  record Prospect(Matchup matchup, double chance) {}

  /** If the deck beats none of them, it is the one whose tables hold the most of the card. */
  Prospect quickest(List<Matchup> rivals) {
    List<Prospect> seen = new ArrayList<>();
    double best = 0;
    for (Matchup rival :
        rivals.stream().sorted(Comparator.comparingDouble(each -> -atMost(each))).toList()) {
      if (atMost(rival) > best) {
        Prospect prospect = new Prospect(rival, chance(rival, FIRST_LOOK));
        seen.add(prospect);
        best = Math.max(best, prospect.chance());
      }
    }
    Comparator<Prospect> bestFirst = Comparator.comparingDouble(each -> -each.chance());
    double contender = best / 2;
    return seen.stream()
        .filter(each -> each.chance() >= contender)
        .sorted(bestFirst)
        .limit(FINALISTS)
        .map(each -> closely(each.matchup()))
        .min(bestFirst)
        .orElseThrow();
  }

  Prospect closely(Matchup rival) {
    return new Prospect(rival, chance(rival, CLOSE_LOOK));
  }

  private double chance(Matchup rival, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++) {
      Rng seed = SEEDS.fork(i);
      sum +=
          duels
              .win(duels.play(rival.with(duels.deck(seed)), seed))
              .map(won -> inAWin(rival, won.rank().table()))
              .orElse(0.0);
    }
    return sum / count;
  }

  private double atMost(Matchup rival) {
    return Stream.of(DropTable.values()).mapToDouble(each -> inAWin(rival, each)).max().orElse(0);
  }

  private double inAWin(Matchup rival, DropTable table) {
    double once =
        (double) catalog.drops(rival.rival(), table).weight(card.id())
            / catalog.limits().tableTotal();
    return 1 - StrictMath.pow(1 - once, drops);
  }
}
