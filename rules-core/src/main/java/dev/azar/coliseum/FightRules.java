package dev.azar.coliseum;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Rules;
import dev.azar.kernel.RulesId;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import dev.azar.kernel.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * The creature fight. Both seats choose at once and in secret; the second choice plays the turn.
 *
 * <pre>{@code
 * FightRules rules = new FightRules(pack);
 * Fight fight = rules.start(FightSetup.rescaled(mine, theirs, rules.bestiary()), Rng.of(1));
 * Step<Fight, FightEvent> step = rules.step(fight, Seat.FIRST, new FightAction.Switch(1));
 * }</pre>
 *
 * <p>Refusals: {@code coliseum.must-replace}, {@code coliseum.last-resort-only}, {@code
 * coliseum.no-such-move}, {@code coliseum.cannot-switch} and {@code coliseum.has-moves}.
 */
public final class FightRules implements Rules<Fight, FightAction, FightEvent, FightView> {
  private static final RulesId ID = new RulesId("coliseum", 1);
  private static final Turn BOTH = new Turn.ToAct(Seat.upTo(2));
  private static final FightAction LAST_RESORT = new FightAction.LastResort();

  private final PackBestiary bestiary;
  private final FightSettings settings;

  /** The fight under this pack. */
  public FightRules(ColiseumPack pack) {
    this.bestiary = new PackBestiary(pack);
    this.settings = pack.fight();
  }

  /** The pack's creatures. */
  public Bestiary bestiary() {
    return bestiary;
  }

  /** The fight as it opens. Throws if the bestiary finds fault with a creature. */
  public Fight start(FightSetup setup, Rng seed) {
    for (Creature creature : Iterables.concat(setup.first(), setup.second())) {
      Optional<String> fault = bestiary.fault(creature);
      checkArgument(fault.isEmpty(), "%s", fault.orElse(""));
    }
    return new Fight(
        new Corner(setup.first(), 0, Optional.empty()),
        new Corner(setup.second(), 0, Optional.empty()),
        1,
        seed);
  }

  @Override
  public RulesId id() {
    return ID;
  }

  @Override
  public Turn turn(Fight fight) {
    boolean firstStands = fight.first().standing() > 0;
    boolean secondStands = fight.second().standing() > 0;
    if (firstStands != secondStands) {
      return new Turn.Over(Outcome.win(firstStands ? Seat.FIRST : Seat.SECOND, "knockout"));
    }
    if (!firstStands) {
      return new Turn.Over(Outcome.noWinner("double-knockout"));
    }
    if (!fight.awaits(Seat.FIRST)) {
      return Turn.of(Seat.SECOND);
    }
    return fight.awaits(Seat.SECOND) ? BOTH : Turn.of(Seat.FIRST);
  }

  /** Moves come before switches, so a player who runs out of time attacks. */
  @Override
  public List<FightAction> legal(Fight fight, Seat seat) {
    if (!fight.awaits(seat)) {
      return ImmutableList.of();
    }
    Corner corner = fight.of(seat);
    List<FightAction> legal = new ArrayList<>();
    if (corner.fighter().isHealthy()) {
      if (isLate(fight)) {
        return ImmutableList.of(LAST_RESORT);
      }
      for (Creature.Known known : corner.fighter().moves()) {
        if (known.pp() > 0) {
          legal.add(new FightAction.Use(known.name()));
        }
      }
      if (legal.isEmpty()) {
        legal.add(LAST_RESORT);
      }
    }
    for (int place = 0; place < corner.team().size(); place++) {
      if (place != corner.out() && corner.team().get(place).isHealthy()) {
        legal.add(new FightAction.Switch(place));
      }
    }
    return Collections.unmodifiableList(legal);
  }

  @Override
  public Step<Fight, FightEvent> step(Fight fight, Seat seat, FightAction action) {
    if (!fight.awaits(seat)) {
      return Step.outOfTurn(turn(fight));
    }
    if (!legal(fight, seat).contains(action)) {
      return refusal(fight, fight.of(seat).fighter(), action);
    }
    return Step.accepted(
        events -> {
          events.add(new FightEvent.Chose(seat));
          Fight chosen = fight.with(seat, fight.of(seat).choosing(action));
          return chosen.awaits(Seat.FIRST) || chosen.awaits(Seat.SECOND)
              ? chosen
              : new FightDraft(bestiary, settings, chosen, events).play();
        });
  }

  /** The view of seat 0 or 1; throws for any other, which would otherwise see a team. */
  @Override
  public FightView view(Fight fight, Seat seat) {
    checkArgument(seat.number() < 2, "a fight has seats 0 and 1, not %s", seat);
    return new FightView(
        fight.turn(), fight.of(seat), FightView.Rival.of(fight.against(seat)), seat);
  }

  @Override
  public Optional<FightEvent> shown(FightEvent event, Seat seat) {
    return Optional.of(event);
  }

  PackBestiary tables() {
    return bestiary;
  }

  private boolean isLate(Fight fight) {
    return fight.turn() >= settings.lastResortFromTurn();
  }

  private Step<Fight, FightEvent> refusal(Fight fight, Creature fighter, FightAction action) {
    if (!fighter.isHealthy() && !(action instanceof FightAction.Switch)) {
      return Step.refused(
          "coliseum.must-replace", fighter.species() + " has fainted; switch to another.");
    }
    if (fighter.isHealthy() && isLate(fight)) {
      return Step.refused(
          "coliseum.last-resort-only",
          "The fight has gone on too long; only the last resort is left.");
    }
    if (action instanceof FightAction.Switch) {
      return Step.refused(
          "coliseum.cannot-switch", "You have no healthy creature waiting at that place.");
    }
    return action instanceof FightAction.Use
        ? Step.refused(
            "coliseum.no-such-move", fighter.species() + " has no such move with PP left.")
        : Step.refused("coliseum.has-moves", "The last resort is for a creature with no PP left.");
  }
}
