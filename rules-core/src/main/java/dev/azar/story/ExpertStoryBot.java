package dev.azar.story;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.TreeMultiset;
import dev.azar.duel.Card;
import dev.azar.duel.Rival;
import dev.azar.duel.internal.Matchup;
import dev.azar.kernel.Bot;
import dev.azar.kernel.Rng;
import java.util.List;
import java.util.Optional;

/**
 * Plays the campaign as a good player does, from the view alone. It takes the {@link StoryBot}'s
 * route, builds its deck for the duels before the next shop, and stays at a shop to farm while
 * those would take too many retries.
 */
final class ExpertStoryBot implements Bot<StoryView, StoryAction> {
  /** While it farms, it looks at its deck and its plan again after every so many duels. */
  private static final int SPELL = 10;

  /** It accepts so many tries for each duel ahead, and one more as every few duels go by. */
  private static final int TRIES = 6;

  private static final int DUELS_FOR_ONE_MORE_TRY = 20;

  /** So many game overs in a row show that it misjudged, and it goes back to farm for a while. */
  private static final int PATIENCE = 120;

  private static final int FARMING = 4 * SPELL;

  private final Campaign campaign;
  private final RoutePlanner route;
  private final RoadAhead road;
  private final StoryCoach coach;
  private final Bot<StoryView, StoryAction> forWins;
  private final Bot<StoryView, StoryAction> forTec;

  /** The two bots play its duels. */
  ExpertStoryBot(
      Campaign campaign,
      StoryCoach coach,
      Bot<StoryView, StoryAction> forWins,
      Bot<StoryView, StoryAction> forTec) {
    this.campaign = campaign;
    this.route = new RoutePlanner(campaign);
    this.road = new RoadAhead(campaign);
    this.coach = coach;
    this.forWins = forWins;
    this.forTec = forTec;
  }

  @Override
  public StoryAction choose(StoryView view, List<StoryAction> legal, Rng rng) {
    Progress progress = view.progress();
    if (view.screen() instanceof Screen.Duelling duelling) {
      boolean tec =
          duelling.free()
              && farm(progress)
                  .filter(farm -> farm.tec() && farm.rival() == duelling.encounter().rival())
                  .isPresent();
      return (tec ? forTec : forWins).choose(view, legal, rng);
    }
    if (view.screen() instanceof Screen.Place place) {
      return roam(view, place).orElseGet(() -> rng.draws().pick(legal));
    }
    if (view.screen() instanceof Screen.Workbench) {
      // Someone else may have opened the deck when no duel is left to build it for.
      return road.from(progress).isEmpty() ? forWins.choose(view, legal, rng) : edit(progress);
    }
    return view.setback().filter(ExpertStoryBot::isStuck).isPresent()
        ? new StoryAction.Title()
        : new StoryAction.Retry();
  }

  private Optional<StoryAction> roam(StoryView view, Screen.Place place) {
    Progress progress = view.progress();
    ImmutableList<Matchup> ahead = road.from(progress);
    if (!ahead.isEmpty()) {
      boolean farming = !place.freeDuel().isEmpty() && needsFarming(view, ahead);
      if (!farming || view.duels() % SPELL == 0) {
        if (!(edit(progress) instanceof StoryAction.Done)) {
          return Optional.of(new StoryAction.Build());
        }
        Optional<Card> wanted =
            place.shop() ? coach.purchase(progress.cards(), ahead) : Optional.empty();
        if (wanted.isPresent()) {
          return Optional.of(
              new StoryAction.Buy(Integer.parseInt(wanted.get().password().orElseThrow())));
        }
      }
      if (farming) {
        return farm(progress).map(farm -> new StoryAction.Challenge(farm.rival()));
      }
    }
    if (place.canSave() && place.unsaved()) {
      return Optional.of(new StoryAction.Save());
    }
    return route
        .next(progress, !place.shop() && (place.unsaved() || wasSentBack(view)))
        .map(way -> StoryBot.take(way, place));
  }

  /**
   * Drops add less and less, so the longer it has played, the more retries it would rather take.
   */
  private boolean needsFarming(StoryView view, ImmutableList<Matchup> ahead) {
    int tries = TRIES + view.duels() / DUELS_FOR_ONE_MORE_TRY;
    return wasSentBack(view)
        || coach.duelsToWin(view.progress().cards(), ahead) > tries * ahead.size();
  }

  private Optional<StoryCoach.Farm> farm(Progress progress) {
    ImmutableList<Matchup> ahead = road.from(progress);
    ImmutableList<Integer> open =
        campaign.freeDuelRivals(progress).stream().map(Rival::id).collect(toImmutableList());
    return ahead.isEmpty()
        ? Optional.empty()
        : Optional.of(coach.farm(progress.cards(), ahead, open));
  }

  private StoryAction edit(Progress progress) {
    return StoryBot.editTowards(
        TreeMultiset.create(coach.deck(progress.cards(), road.from(progress))), progress.cards());
  }

  private static boolean wasSentBack(StoryView view) {
    return view.setback()
        .filter(last -> isStuck(last) && view.duels() < last.duel() + FARMING)
        .isPresent();
  }

  private static boolean isStuck(Setback setback) {
    return setback.losses() % PATIENCE == 0;
  }
}
