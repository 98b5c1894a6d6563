package dev.azar.duel;

import dev.azar.kernel.Bot;
import dev.azar.kernel.Playout;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import java.util.List;

/**
 * A bot that decides a whole play at once. It is a function of its view alone, so it plans the same
 * play at each of the small steps, and a referee can compute its moves. What it leaves to chance
 * comes from its own shuffled cards.
 */
public interface Duelist extends Bot<DuelView, DuelAction> {
  /** Is told of the small steps that a replay of the duel would hold. */
  @FunctionalInterface
  interface Onlooker {
    /** Called after the seat took the action. */
    void saw(Seat seat, DuelAction action, List<DuelEvent> events);
  }

  /** Its play from the hand, whatever is picked already. */
  Play play(DuelView view);

  /** Its next action once the play is made. */
  DuelAction act(DuelView view);

  /** If someone else has picked cards that its play does not start with, it lands those. */
  @Override
  default DuelAction choose(DuelView view, List<DuelAction> legal, Rng rng) {
    if (view.phase() == Phase.FIELD) {
      return act(view);
    }
    Play play = play(view);
    int picked = view.picks().size();
    if (play.picks().startsWith(view.picks())) {
      return picked < play.picks().size()
          ? new DuelAction.Pick(play.picks().get(picked))
          : play.landing();
    }
    DuelAction onEmpty = new DuelAction.Place(view.own().monsters().firstEmpty(), 0, false);
    return legal.contains(onEmpty)
        ? onEmpty
        : legal.stream()
            .filter(action -> !(action instanceof DuelAction.Pick))
            .findFirst()
            .orElseThrow();
  }

  /**
   * Has two duelists play to the end, each play in one call. The end is the one that {@link
   * Playout} reaches in small steps. Throws if either makes an illegal move.
   */
  static Duel playOut(DuelRules rules, Duel start, Duelist first, Duelist second) {
    Duel duel = start;
    while (duel.finish().isEmpty()) {
      duel = (duel.mover().number() == 0 ? first : second).takeTurn(rules, duel);
    }
    return duel;
  }

  /** Plays to the same end, each play in one call, and tells an onlooker of its small steps. */
  static Duel playOut(
      DuelRules rules, Duel start, Duelist first, Duelist second, Onlooker onlooker) {
    Duel duel = start;
    while (duel.finish().isEmpty()) {
      duel = rules.takeTurn(duel, duel.mover().number() == 0 ? first : second, onlooker);
    }
    return duel;
  }

  /** Plays the rest of the mover's turn. Throws if it makes an illegal move. */
  default Duel takeTurn(DuelRules rules, Duel start) {
    return rules.takeTurn(start, this, null);
  }
}
