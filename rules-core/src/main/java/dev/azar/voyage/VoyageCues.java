package dev.azar.voyage;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedMap;
import dev.azar.cue.Activities;
import dev.azar.cue.Activity;
import dev.azar.cue.BarkDirector;
import dev.azar.cue.Barks;
import dev.azar.cue.Burst;
import dev.azar.cue.CuePack;
import dev.azar.cue.Menus;
import dev.azar.kernel.Step;
import java.util.Optional;

/**
 * The cues of a live voyage. The activity is derived from what the player is doing, and decides
 * barks and menus. A cue that the pack lacks is simply not given.
 */
final class VoyageCues {
  private final BarkDirector director;
  private final Menus menus;
  private final ImmutableSet<String> bursts;
  private final Pose idle;
  private final Pose casting;
  private final Pose reeling;
  private final Pose sailing;
  private final Pose talking;

  /** The systems' states during one task, and whether they hold barks. */
  private record Pose(ImmutableSortedMap<String, String> bySystem, boolean silent) {}

  VoyageCues(CuePack pack) {
    Activities activities = new Activities(pack);
    this.director = new BarkDirector(pack);
    this.menus = new Menus(pack);
    this.bursts = pack.bursts().stream().map(Burst::id).collect(toImmutableSet());
    this.idle = entering(activities);
    this.casting = entering(activities, "casting");
    this.reeling = entering(activities, "casting", "reeling");
    this.sailing = entering(activities, "sailing");
    this.talking = entering(activities, "talking");
  }

  Activity activity(Voyage voyage, VoyageTask task, LiveVoyage.Screen screen) {
    return new Activity(doing(voyage, task).bySystem(), screen.silencedUntilMillis());
  }

  /** Changes what the player is doing. A bark that the old activity cut does not resume. */
  void move(LiveVoyageDraft draft, Voyage voyage, VoyageTask task) {
    if (doing(draft.voyage, draft.task).silent() && !doing(voyage, task).silent()) {
      draft.screen = new LiveVoyage.Screen(draft.screen.menus(), draft.nowMillis);
    }
    draft.voyage = voyage;
    draft.task = task;
  }

  /** Lets the player remark on something, if the director has a line for it now. */
  void remark(LiveVoyageDraft draft, String trigger) {
    if (director.trigger(draft.voyage.barks(), trigger, activity(draft), draft.nowMillis)
        instanceof Step.Accepted<Barks, Barks.Bark> spoken) {
      draft.voyage = draft.voyage.with(spoken.state());
      draft.tell(new LiveVoyageEvent.Remarked(spoken.events().get(0)));
    }
  }

  void spark(LiveVoyageDraft draft, String burst) {
    if (bursts.contains(burst)) {
      draft.tell(new LiveVoyageEvent.Sparked(draft.nowMillis, burst));
    }
  }

  Step<LiveVoyage, LiveVoyageEvent> openMenu(LiveVoyageDraft draft, String menu) {
    return stacked(draft, menus.push(draft.screen.menus(), menu, activity(draft)));
  }

  Step<LiveVoyage, LiveVoyageEvent> closeMenu(LiveVoyageDraft draft) {
    return stacked(draft, menus.pop(draft.screen.menus(), activity(draft)));
  }

  ImmutableList<String> visibleMenus(LiveVoyage.Screen screen, Activity activity) {
    return menus.visible(screen.menus(), activity);
  }

  Optional<Barks.Bark> uncutBark(Barks barks, Activity activity) {
    return barks
        .last()
        .filter(bark -> director.speaking(barks, activity, bark.fromMillis()).isPresent());
  }

  private Activity activity(LiveVoyageDraft draft) {
    return activity(draft.voyage, draft.task, draft.screen);
  }

  private Pose doing(Voyage voyage, VoyageTask task) {
    if (task instanceof VoyageTask.AtRest) {
      return voyage.standing().talk().isPresent() ? talking : idle;
    }
    if (task instanceof VoyageTask.FishOn) {
      return reeling;
    }
    return task instanceof VoyageTask.LineOut ? casting : sailing;
  }

  private static Step<LiveVoyage, LiveVoyageEvent> stacked(
      LiveVoyageDraft draft, Step<ImmutableList<String>, String> step) {
    if (step instanceof Step.Refused<ImmutableList<String>, String> refused) {
      return refused.passedOn();
    }
    draft.screen =
        new LiveVoyage.Screen(step.orThrow().state(), draft.screen.silencedUntilMillis());
    return draft.accepted();
  }

  private static Pose entering(Activities activities, String... ids) {
    Activity activity = Activity.IDLE;
    for (String id : ids) {
      if (activities.enter(activity, id, 0) instanceof Step.Accepted<Activity, String> entered) {
        activity = entered.state();
      }
    }
    return new Pose(activity.bySystem(), activities.holds(activity, CuePack.Held.BARKS));
  }
}
