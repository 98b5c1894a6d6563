package dev.azar.story;

import com.google.common.collect.ImmutableList;
import dev.azar.duel.Duel;
import dev.azar.duel.DuelAction;
import dev.azar.duel.DuelEvent;
import dev.azar.duel.DuelGame;
import dev.azar.duel.DuelPack;
import dev.azar.duel.DuelRules;
import dev.azar.duel.DuelSetup;
import dev.azar.duel.DuelView;
import dev.azar.duel.Phase;
import dev.azar.duel.RivalProgram;
import dev.azar.duel.Victory;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import java.util.List;
import java.util.Optional;

/**
 * A duel as the player alone steps it: the rival program answers inside each step. The story, the
 * referee and its clients all play through this, so they cannot disagree.
 */
final class SoloDuel {
  private static final Seat PLAYER = Seat.FIRST;
  private static final Seat RIVAL = Seat.SECOND;

  private final DuelGame game;
  private final DuelRules rules;

  SoloDuel(DuelPack pack) {
    this.game = new DuelGame(pack);
    this.rules = game.rules();
  }

  DuelGame game() {
    return game;
  }

  Versions versions(String packHash) {
    return new Versions(rules.id(), packHash, RivalProgram.VERSION);
  }

  /** The opening, which may also be the end: a first hand can hold every piece. */
  Duel deal(Encounter encounter, List<Integer> deck, Rng seed) {
    return rules.start(
        DuelSetup.against(encounter.rival(), deck).on(encounter.terrain(), encounter.locked()),
        seed);
  }

  boolean isOver(Duel duel) {
    return duel.finish().isPresent();
  }

  /** The player's victory; empty if the duel was lost or goes on. */
  Optional<Victory> won(Duel duel) {
    return rules.victory(duel).filter(victory -> victory.winner().equals(PLAYER));
  }

  DuelView view(Duel duel) {
    return rules.view(duel, PLAYER);
  }

  List<DuelAction> legal(Duel duel) {
    return rules.legal(duel, PLAYER);
  }

  Optional<DuelEvent> shown(DuelEvent event) {
    return rules.shown(event, PLAYER);
  }

  Optional<DuelAction> read(Duel duel, String action) {
    return game.read(action, view(duel));
  }

  static <S> Step<S, DuelEvent> unknownAction() {
    return Step.refused("match.no-such-action", "That is no action of a duel.");
  }

  Step<Duel, DuelEvent> step(Duel duel, DuelAction action) {
    Step<Duel, DuelEvent> own = rules.step(duel, PLAYER, action);
    if (!(own instanceof Step.Accepted<Duel, DuelEvent> accepted)
        || !rules.turn(accepted.state()).awaits(RIVAL)) {
      return own;
    }
    return Step.accepted(events -> rivalsTurn(accepted.state(), events.addAll(accepted.events())));
  }

  private Duel rivalsTurn(Duel start, ImmutableList.Builder<DuelEvent> events) {
    Duel duel = start;
    while (rules.turn(duel).awaits(RIVAL)) {
      DuelView view = rules.view(duel, RIVAL);
      Step<Duel, DuelEvent> step =
          duel.phase() == Phase.HAND
              ? rules.play(duel, RIVAL, game.rival().play(view))
              : rules.step(duel, RIVAL, game.rival().act(view));
      events.addAll(step.orThrow().events());
      duel = step.orThrow().state();
    }
    return duel;
  }
}
