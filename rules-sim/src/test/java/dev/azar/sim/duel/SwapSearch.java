package dev.azar.sim.duel;

import dev.azar.duel.Catalog;
import dev.azar.duel.Decks;
import dev.azar.duel.DropTable;
import dev.azar.duel.DuelGame;
import dev.azar.duel.DuelPack;
import dev.azar.duel.Duelist;
import dev.azar.duel.internal.DeckBuilder;
import dev.azar.duel.internal.Matchup;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The crude search that {@code deck} is held against: one random swap at a time, with greedy. */
final class SwapSearch {
  /**
   * So many random swaps meet the deck on one set of seeds, and the best of them is tried again.
   */
  private static final int SWAPS = 20;

  private static final int FIRST_LOOK = 400;
  private static final int SECOND_LOOK = 2_000;

  private final DuelGame game;
  private final Duelist greedy;
  private final List<Matchup> rivals;

  SwapSearch(DuelPack pack, List<Matchup> rivals) {
    this.game = new DuelGame(pack);
    this.greedy = (Duelist) game.bots().get("greedy");
    this.rivals = rivals;
  }

  /** A starter deck, and the drops of wins over the rivals up to this one. */
  static List<Integer> trunk(Catalog catalog, int cards, int lastRival) {
    Decks decks = new Decks(catalog);
    List<Integer> trunk = new ArrayList<>(decks.starter(Rng.of(cards)));
    Draws draws = Rng.of(lastRival).draws();
    while (trunk.size() < cards) {
      DropTable table = draws.percent(50) ? DropTable.POW : DropTable.BCD;
      int card = catalog.drops(draws.between(1, lastRival), table).draw(draws);
      if (Collections.frequency(trunk, card) < decks.mostCopies(card)) {
        trunk.add(card);
      }
    }
    return trunk;
  }

  List<Integer> best(List<Integer> trunk, long budget) {
    List<Integer> deck = DeckBuilder.strongest(trunk, game.rules().catalog());
    for (int round = 0; round < budget / (SWAPS * FIRST_LOOK + 2 * SECOND_LOOK); round++) {
      Rng rng = Rng.of(round);
      Draws draws = rng.fork(0).draws();
      List<Integer> leader = deck;
      double most = -1;
      for (int swap = 0; swap < SWAPS; swap++) {
        List<Integer> other = new ArrayList<>(deck);
        other.set(draws.below(deck.size()), draws.pick(DeckBuilder.spares(trunk, deck)));
        double wins = wins(other, FIRST_LOOK, rng.fork(1));
        leader = wins > most ? other : leader;
        most = Math.max(most, wins);
      }
      if (wins(leader, SECOND_LOOK, rng.fork(2)) > wins(deck, SECOND_LOOK, rng.fork(2))) {
        deck = leader;
      }
    }
    return deck;
  }

  double wins(List<Integer> deck, int duels, Rng seeds) {
    int wins = 0;
    for (int i = 0; i < duels; i++) {
      var start = game.start(rivals.get(i % rivals.size()).with(deck), seeds.fork(i));
      var end = Duelist.playOut(game.rules(), start, greedy, game.rival());
      wins += end.finish().orElseThrow().winner().equals(Seat.FIRST) ? 1 : 0;
    }
    return (double) wins / duels;
  }
}
