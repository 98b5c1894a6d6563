package dev.azar.sim.search;

import dev.azar.kernel.Outcome;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Turn;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Kuhn's poker. Each seat antes a chip and gets one of three cards, and there is one bet of a chip.
 * The betting is written with 0 for a check or a fold, and 1 for a bet or a call.
 */
final class ThreeCardPoker extends SmallGame<ThreeCardPoker.Deal, ThreeCardPoker.Hand> {
  record Deal(List<Integer> cards, String betting) {}

  record Hand(Seat seat, int card, String betting) {}

  @Override
  public Deal start(Integer seats, Rng seed) {
    return new Deal(seed.draws().shuffled(List.of(0, 1, 2)).subList(0, 2), "");
  }

  @Override
  public Turn turn(Deal deal) {
    int mover = deal.betting().length() % 2;
    if (deal.betting().endsWith("10")) {
      return new Turn.Over(Outcome.win(new Seat(mover), "fold"));
    }
    Seat higher = deal.cards().get(0) > deal.cards().get(1) ? Seat.FIRST : Seat.SECOND;
    return deal.betting().equals("00") || deal.betting().endsWith("11")
        ? new Turn.Over(Outcome.win(higher, "showdown"))
        : Turn.of(new Seat(mover));
  }

  @Override
  public OptionalLong finalScore(Deal deal, Seat seat) {
    int stake = deal.betting().endsWith("11") ? 2 : 1;
    return OptionalLong.of(((Turn.Over) turn(deal)).outcome().wonBy(seat) ? stake : -stake);
  }

  @Override
  public List<Integer> legal(Deal deal, Seat seat) {
    return List.of(0, 1);
  }

  @Override
  Deal after(Deal deal, Seat seat, int action) {
    return new Deal(deal.cards(), deal.betting() + action);
  }

  @Override
  public Hand view(Deal deal, Seat seat) {
    return new Hand(seat, deal.cards().get(seat.number()), deal.betting());
  }

  @Override
  public Optional<Deal> imagine(Hand hand, Rng rng) {
    int other = (hand.card() + rng.draws().between(1, 2)) % 3;
    boolean first = hand.seat().equals(Seat.FIRST);
    return Optional.of(
        new Deal(
            first ? List.of(hand.card(), other) : List.of(other, hand.card()), hand.betting()));
  }
}
