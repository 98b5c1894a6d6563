package dev.azar.cue;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import dev.azar.kernel.Names;
import dev.azar.kernel.Step;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Parallel state machines, one for each system, and all that is derived from them.
 *
 * <pre>{@code
 * Activity now = activities.enter(Activity.IDLE, "cutscene", 0).orThrow().state();
 * boolean locked = activities.holds(now, CuePack.Held.MENUS);
 * }</pre>
 *
 * <p>No lock is counted or released, so a message that is lost or comes twice leaves none behind.
 */
public final class Activities {
  private final ImmutableMap<String, CuePack.Doing> byId;

  /** The machines of this pack. */
  public Activities(CuePack pack) {
    this.byId = Maps.uniqueIndex(pack.activities(), CuePack.Doing::id);
  }

  /** Puts a state's system in that state. The one event, if anything changed, is its id. */
  public Step<Activity, String> enter(Activity activity, String id, long nowMillis) {
    CuePack.Doing doing = byId.get(id);
    if (doing == null) {
      return Step.refused(
          "cue.no-such-activity",
          "There is no activity \"" + id + "\"." + Names.didYouMean(id, byId.keySet()));
    }
    String before = activity.bySystem().get(doing.system());
    if (id.equals(before)) {
      return Step.accepted(activity, ImmutableList.of());
    }
    if (!doing.after().isEmpty() && !doing.after().contains(before)) {
      return Step.refused(
          "cue.out-of-order", id + " can only follow " + String.join(" or ", doing.after()) + ".");
    }
    Activity rested = rest(activity, doing.system(), nowMillis);
    ImmutableSortedMap<String, String> states =
        ImmutableSortedMap.<String, String>naturalOrder()
            .putAll(rested.bySystem())
            .put(doing.system(), id)
            .buildOrThrow();
    return Step.accepted(new Activity(states, rested.silencedUntilMillis()), ImmutableList.of(id));
  }

  /** Puts a system at rest, whatever it was doing. */
  public Activity rest(Activity activity, String system, long nowMillis) {
    boolean silenced =
        current(activity)
            .anyMatch(
                doing ->
                    doing.system().equals(system) && doing.holds().contains(CuePack.Held.BARKS));
    return new Activity(
        ImmutableSortedMap.copyOf(
            Maps.filterKeys(activity.bySystem(), other -> !other.equals(system))),
        silenced ? nowMillis : activity.silencedUntilMillis());
  }

  /** The state of highest priority, the pack's first among equals; empty when all is at rest. */
  public Optional<String> effective(Activity activity) {
    return current(activity)
        .reduce((best, next) -> next.priority() > best.priority() ? next : best)
        .map(CuePack.Doing::id);
  }

  /** Whether any system's state, effective or not, makes this wait. */
  public boolean holds(Activity activity, CuePack.Held what) {
    return !activity.bySystem().isEmpty()
        && current(activity).anyMatch(doing -> doing.holds().contains(what));
  }

  private Stream<CuePack.Doing> current(Activity activity) {
    return byId.values().stream()
        .filter(doing -> doing.id().equals(activity.bySystem().get(doing.system())));
  }
}
