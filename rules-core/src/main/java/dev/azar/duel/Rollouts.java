package dev.azar.duel;

import static java.util.stream.Collectors.toCollection;

import dev.azar.kernel.Seat;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;

/**
 * Tries moves in duels that it imagines from a view, each played to the end. Every move meets the
 * same imagined duels, and after each round the worse half is dropped.
 *
 * @param player plays the rest of each duel, and the other side too unless that is a rival
 * @param headStart the life points that the first move is given in each duel
 */
record Rollouts(DuelRules rules, Duelist player, int duelsInARound, int headStart) {
  static final int MOST_DUELS_IN_A_ROUND = 10_000;

  /** A win outweighs any lead in life points, which only ranks equal results. */
  private static final int WIN_IN_LIVES = 3;

  private static final class Candidate<M> {
    final M move;
    long worth;

    Candidate(M move) {
      this.move = move;
    }
  }

  Rollouts withDuelsInARound(int duels) {
    return new Rollouts(rules, player, duels, headStart);
  }

  Play bestPlay(BotView outlook, Collection<Play> plays) {
    return best(
        outlook, plays, (duel, play) -> rules.play(duel, duel.mover(), play).orThrow().state());
  }

  /** The move that fares best. The first wins a tie. */
  <M> M best(BotView outlook, Collection<M> moves, BiFunction<Duel, M, Duel> making) {
    ImaginedDuels imagination = new ImaginedDuels(rules.catalog(), outlook.view);
    List<Candidate<M>> left =
        moves.stream().map(Candidate::new).collect(toCollection(ArrayList::new));
    Candidate<M> first = left.get(0);
    for (int round = 0; left.size() > 1; round++) {
      for (int sample = 0; sample < duelsInARound; sample++) {
        Duel imagined = imagination.duel(outlook.luck().fork(round).fork(sample));
        for (Candidate<M> candidate : left) {
          candidate.worth += worth(making.apply(imagined, candidate.move), imagined.mover());
        }
        first.worth += headStart;
      }
      left.sort(Comparator.comparingLong(candidate -> -candidate.worth));
      left.subList((left.size() + 1) / 2, left.size()).clear();
    }
    return left.get(0).move;
  }

  private long worth(Duel duel, Seat seat) {
    Duelist second =
        seat.number() == 0 && duel.terms().rival().isPresent()
            ? new RivalProgram(rules.catalog())
            : player;
    Duel end = Duelist.playOut(rules, duel, player, second);
    int lead = end.side(seat).field().life() - end.side(Duel.other(seat)).field().life();
    return lead
        + (end.finish().orElseThrow().winner().equals(seat)
            ? (long) WIN_IN_LIVES * rules.catalog().limits.life()
            : 0);
  }
}
