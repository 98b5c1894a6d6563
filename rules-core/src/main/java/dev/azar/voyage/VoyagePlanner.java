package dev.azar.voyage;

import dev.azar.fishing.Gear;
import dev.azar.fishing.Island;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Seat;
import dev.azar.quest.QuestLog;
import dev.azar.voyage.VoyageAction.Verb;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Decides what a {@link SimulatedPlayer} does next. Reading the journal costs far more than a cast,
 * so it keeps its errand until the quests move on.
 */
final class VoyagePlanner {
  /** It uses its rod's own bait while it could pay for this many casts with it. */
  private static final int RESERVE_CASTS = 10;

  private static final VoyageAction FISH = VoyageAction.of(Verb.FISH);
  private static final LiveVoyageCommand CAST = new LiveVoyageCommand.Cast();

  private final LiveVoyageRules rules;
  private final int spendPercent;
  private VoyageAction errand = FISH;
  private @Nullable QuestLog plannedOn;
  private long objectivesMet;
  private List<LiveVoyageView.Ware> wares = List.of();

  VoyagePlanner(LiveVoyageRules rules, int spendPercent) {
    this.rules = rules;
    this.spendPercent = spendPercent;
  }

  LiveVoyageCommand next(LiveVoyage state) {
    QuestLog log = state.voyage().log();
    long met = log.taken().isEmpty() ? 0 : rules.story().angling().objectivesMet(log);
    if (plannedOn == null || met != objectivesMet || foundTreasure(plannedOn, log)) {
      errand = errand(state.voyage());
      wares = rules.wares(state);
    }
    plannedOn = log;
    objectivesMet = met;
    boolean savingUp = errand.verb() == Verb.SAIL && rules.fare(errand.target()) > state.coins();
    if (!errand.equals(FISH) && !savingUp) {
      plannedOn = null;
      return VoyageActions.commandFor(errand, state, wares);
    }
    // While saving for a fare, only something cheaper than the fare is worth the delay.
    Optional<LiveVoyageView.Ware> ware =
        affordable(state.coins(), savingUp ? rules.fare(errand.target()) : Long.MAX_VALUE);
    if (ware.isPresent()) {
      plannedOn = null;
      return ware.get().buy();
    }
    int bait = bait(state);
    return bait == state.voyage().gear().bait() ? CAST : new LiveVoyageCommand.UseBait(bait);
  }

  private static boolean foundTreasure(QuestLog before, QuestLog now) {
    return !before.bag().equals(now.bag());
  }

  /** What the turn-based game's bot would do, leaving bait and purchases to this class. */
  private VoyageAction errand(Voyage voyage) {
    VoyageView view = rules.story().view(voyage, Seat.FIRST);
    if (view.talkingTo().isEmpty() && view.journal().isEmpty() && view.offers().isEmpty()) {
      return rules.fishing().pack().islands().stream()
          .filter(island -> rules.quests().isOpen(voyage.log(), island.id()))
          .max(Comparator.comparingInt(Island::payPercent))
          .filter(best -> !best.id().equals(voyage.island()))
          .map(best -> new VoyageAction(Verb.SAIL, best.id()))
          .orElse(FISH);
    }
    List<VoyageAction> legal = new ArrayList<>(rules.story().legal(voyage, Seat.FIRST));
    legal.removeIf(action -> action.verb() == Verb.BAIT);
    legal.add(FISH);
    return new QuestBot(rules.story(), false).choose(view, legal, Rng.of(0));
  }

  /** The first that is in reach: the next rod, then the boat, then the upgrades in order. */
  private Optional<LiveVoyageView.Ware> affordable(long coins, long mostPrice) {
    for (LiveVoyageView.Ware ware : wares) {
      if (spendPercent > 0
          && ware.price() <= mostPrice
          && ware.price() * 100 <= coins * spendPercent) {
        return Optional.of(ware);
      }
    }
    return Optional.empty();
  }

  private int bait(LiveVoyage state) {
    Gear gear = state.voyage().gear();
    int own = Math.min(gear.rod(), rules.fishing().pack().baits().size());
    long price = rules.fishing().baitPrice(state.voyage().island(), own);
    return state.coins() >= RESERVE_CASTS * price ? own : 1;
  }
}
