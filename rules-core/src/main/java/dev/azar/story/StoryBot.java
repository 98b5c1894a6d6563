package dev.azar.story;

import com.google.common.collect.Multiset;
import dev.azar.duel.Catalog;
import dev.azar.duel.DropTable;
import dev.azar.duel.DuelAction;
import dev.azar.duel.DuelView;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Rng;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;

/**
 * Plays the whole campaign from the view alone. It keeps the best deck that it owns, buys the card
 * that adds most, saves at each shop, and meets every rival. After a run of game overs it returns
 * to its save and farms in Free Duel.
 */
final class StoryBot implements Bot<StoryView, StoryAction> {
  /** Game overs against one rival before it goes back to farm. */
  private static final int PATIENCE = 4;

  /** The Free Duels in one spell of farming. */
  private static final int FARMING = 12;

  private static final int WORTH_BUYING = 700;

  private final Catalog catalog;
  private final Campaign campaign;
  private final RoutePlanner route;
  private final CardWorth appraisal;
  private final Bot<DuelView, DuelAction> duelist;

  StoryBot(StoryPack pack, CardWorth appraisal, Bot<DuelView, DuelAction> duelist) {
    this.catalog = pack.duel().catalog();
    this.campaign = pack.campaign();
    this.route = new RoutePlanner(campaign);
    this.appraisal = appraisal;
    this.duelist = duelist;
  }

  @Override
  public StoryAction choose(StoryView view, List<StoryAction> legal, Rng rng) {
    if (view.screen() instanceof Screen.Duelling duelling) {
      return mustLose(view.progress(), duelling)
          ? new StoryAction.Forfeit()
          : play(duelling.duel(), legal, rng);
    }
    if (view.screen() instanceof Screen.Place place) {
      return roam(view, place, legal).orElseGet(() -> rng.draws().pick(legal));
    }
    if (view.screen() instanceof Screen.Workbench) {
      return edit(view.progress().cards());
    }
    return view.setback().filter(StoryBot::isStuck).isPresent()
        ? new StoryAction.Title()
        : new StoryAction.Retry();
  }

  /** It tries to win every duel once; if only a loss leads on, it then gives up. */
  private boolean mustLose(Progress progress, Screen.Duelling duelling) {
    return !duelling.free()
        && progress.against(duelling.encounter().rival()).defeated()
        && campaign.scene(progress.scene()).duel().flatMap(DuelMark::lost).isPresent()
        && route.next(progress, false).filter(DuelMark.LOST::equals).isPresent();
  }

  private StoryAction play(DuelView duel, List<StoryAction> legal, Rng rng) {
    List<DuelAction> plays = new ArrayList<>(legal.size());
    for (StoryAction action : legal) {
      if (action instanceof StoryAction.Play play) {
        plays.add(play.action());
      }
    }
    return new StoryAction.Play(duelist.choose(duel, plays, rng));
  }

  private Optional<StoryAction> roam(StoryView view, Screen.Place place, List<StoryAction> legal) {
    if (!(edit(view.progress().cards()) instanceof StoryAction.Done)) {
      return Optional.of(new StoryAction.Build());
    }
    boolean farming =
        view.setback()
            .filter(last -> isStuck(last) && view.duels() < last.duel() + FARMING)
            .isPresent();
    return purchase(view.progress().cards(), legal)
        .or(() -> farming ? farm(view.progress(), place.freeDuel()) : Optional.empty())
        .or(
            () ->
                place.canSave() && place.unsaved()
                    ? Optional.of(new StoryAction.Save())
                    : Optional.empty())
        .or(
            () ->
                route
                    .next(view.progress(), !place.shop() && (place.unsaved() || farming))
                    .map(way -> take(way, place)));
  }

  static StoryAction take(String choice, Screen.Place place) {
    return place.ways().stream().anyMatch(way -> way.id().equals(choice))
        ? new StoryAction.Go(choice)
        : new StoryAction.Fight();
  }

  private StoryAction edit(CardCollection cards) {
    return editTowards(appraisal.bestDeck(cards), cards);
  }

  /** The next edit that makes the deck into these cards, which it uses up. */
  static StoryAction editTowards(Multiset<Integer> missing, CardCollection cards) {
    for (int card : cards.deck()) {
      if (!missing.remove(card)) {
        return new StoryAction.Remove(card);
      }
    }
    return missing.isEmpty()
        ? new StoryAction.Done()
        : new StoryAction.Add(missing.iterator().next());
  }

  private Optional<StoryAction> purchase(CardCollection cards, List<StoryAction> legal) {
    IntUnaryOperator gains = appraisal.gains(cards.deck());
    ToIntFunction<StoryAction> gain =
        action ->
            action instanceof StoryAction.Buy buy
                ? gains.applyAsInt(
                    catalog.findByPassword(Integer.toString(buy.password())).orElseThrow().id())
                : 0;
    return legal.stream()
        .filter(action -> gain.applyAsInt(action) >= WORTH_BUYING)
        .max(Comparator.comparingInt(gain));
  }

  private Optional<StoryAction> farm(Progress progress, List<Screen.Challenger> open) {
    IntUnaryOperator gains = appraisal.gains(progress.cards().deck());
    return open.stream()
        .map(rival -> Map.entry(rival.rival(), promise(rival, gains)))
        .max(Map.Entry.comparingByValue())
        .map(best -> new StoryAction.Challenge(best.getKey()));
  }

  /** The mean gain from a drop, times the chance of a win as its record suggests. */
  private long promise(Screen.Challenger rival, IntUnaryOperator gains) {
    long gain = 0;
    for (DropTable table : List.of(DropTable.POW, DropTable.BCD)) {
      for (Map.Entry<Integer, Integer> drop :
          catalog.drops(rival.rival(), table).weights().entrySet()) {
        gain += (long) drop.getValue() * gains.applyAsInt(drop.getKey());
      }
    }
    return gain * (rival.wins() + 1L) / (2L + rival.wins() + rival.losses());
  }

  private static boolean isStuck(Setback setback) {
    return setback.losses() % PATIENCE == 0;
  }
}
