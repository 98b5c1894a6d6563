package dev.azar.duel;

import dev.azar.kernel.Seat;
import dev.azar.kernel.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rest of a duelist's turn, by the rules of {@link DuelRules#step} but on one draft. It throws
 * if the duelist makes an illegal move.
 */
final class WholeTurn {
  private final Catalog catalog;
  private final Legality legality;
  private final Duelist duelist;
  private final Duelist.@Nullable Onlooker onlooker;
  private final DuelDraft draft;
  private final Duel start;
  private final Seat seat;

  /** Without an onlooker it keeps no events. */
  WholeTurn(Legality legality, Duel start, Duelist duelist, Duelist.@Nullable Onlooker onlooker) {
    this.catalog = legality.catalog();
    this.legality = legality;
    this.duelist = duelist;
    this.onlooker = onlooker;
    this.draft = onlooker == null ? DuelDraft.quiet(catalog, start) : new DuelDraft(catalog, start);
    this.start = start;
    this.seat = start.mover();
  }

  Duel take() {
    Duel duel = start;
    DuelView view = Visibility.view(catalog, duel, seat);
    if (duel.phase() == Phase.HAND && duel.finish().isEmpty()) {
      make(duelist.play(view));
      duel = draft.state();
      view = Visibility.viewAfterPlay(catalog, duel, start, view);
    }
    return duel.finish().isEmpty() ? takeFieldPhase(duel, view) : duel;
  }

  private void make(Play play) {
    throwIfRefused(legality.refusal(start, play));
    for (int place = 0; onlooker != null && place < play.picks().size(); place++) {
      onlooker.saw(seat, new DuelAction.Pick(play.picks().get(place)), List.of());
    }
    DuelRules.apply(draft, play.picks(), play.landing());
    show(play.landing());
  }

  private Duel takeFieldPhase(Duel afterPlay, DuelView first) {
    Duel duel = afterPlay;
    DuelView view = first;
    while (true) {
      FieldPlan plan = plan(view);
      switchAll(plan.switches());
      Duel switched = plan.switches() == 0 ? duel : draft.state();
      throwIfRefused(legality.refusal(switched, Picks.NONE, plan.action()));
      DuelRules.apply(draft, Picks.NONE, plan.action());
      show(plan.action());
      Duel next = draft.state();
      if (next.turn() != start.turn() || next.finish().isPresent()) {
        return next;
      }
      view = Visibility.nextView(catalog, next, duel, view);
      duel = next;
    }
  }

  private FieldPlan plan(DuelView view) {
    // The rival's program is public, so it cannot show its plans through an interface.
    if (duelist instanceof RivalProgram rival) {
      return rival.plan(view);
    }
    return duelist instanceof PlanningDuelist planner
        ? planner.plan(view)
        : new FieldPlan(0, duelist.act(view));
  }

  private void switchAll(int zones) {
    for (int left = zones; left != 0; left &= left - 1) {
      int zone = Integer.numberOfTrailingZeros(left);
      throwIfRefused(Legality.unspent(draft.monsters(seat), zone));
      draft.switchPosition(seat, zone);
      if (onlooker != null) {
        show(new DuelAction.Switch(zone));
      }
    }
  }

  private void show(DuelAction action) {
    if (onlooker != null) {
      onlooker.saw(seat, action, draft.takeEvents());
    }
  }

  private static void throwIfRefused(@Nullable DuelRefusal refusal) {
    if (refusal != null) {
      Step<Duel, DuelEvent> refused = refusal.step();
      refused.orThrow();
    }
  }
}
