package dev.azar.cue;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.azar.kernel.Names;
import dev.azar.kernel.Step;
import java.util.Optional;

/**
 * A stack of menus, bottom first, under the activities' lock. The lock hides the stack and leaves
 * it as it is, so the menus come back when a cutscene ends.
 */
public final class Menus {
  private final Activities activities;
  private final ImmutableMap<String, CuePack.Menu> byId;

  /** The menus of this pack. */
  public Menus(CuePack pack) {
    this.activities = new Activities(pack);
    this.byId = Maps.uniqueIndex(pack.menus(), CuePack.Menu::id);
  }

  /**
   * Puts a menu on top. If it or another of its group is open, that one closes with all above it.
   * The events are the menus that closed, from the top.
   */
  public Step<ImmutableList<String>, String> push(
      ImmutableList<String> stack, String id, Activity activity) {
    if (!byId.containsKey(id)) {
      return Step.refused(
          "cue.no-such-menu",
          "There is no menu \"" + id + "\"." + Names.didYouMean(id, byId.keySet()));
    }
    if (activities.holds(activity, CuePack.Held.MENUS)) {
      return locked();
    }
    int rival =
        Iterables.indexOf(
            stack,
            open -> open.equals(id) || (group(id).isPresent() && group(id).equals(group(open))));
    int kept = rival < 0 ? stack.size() : rival;
    return Step.accepted(
        ImmutableList.<String>builder().addAll(stack.subList(0, kept)).add(id).build(),
        stack.subList(kept, stack.size()).reverse().stream()
            .filter(open -> !open.equals(id))
            .toList());
  }

  /** Closes the top menu, if there is one, and names it in the event. */
  public Step<ImmutableList<String>, String> pop(ImmutableList<String> stack, Activity activity) {
    if (activities.holds(activity, CuePack.Held.MENUS)) {
      return locked();
    }
    int kept = Math.max(0, stack.size() - 1);
    return Step.accepted(stack.subList(0, kept), stack.subList(kept, stack.size()));
  }

  /** The menus to draw now. */
  public ImmutableList<String> visible(ImmutableList<String> stack, Activity activity) {
    return activities.holds(activity, CuePack.Held.MENUS) ? ImmutableList.of() : stack;
  }

  private Optional<String> group(String id) {
    return Optional.ofNullable(byId.get(id)).flatMap(CuePack.Menu::group);
  }

  private static Step<ImmutableList<String>, String> locked() {
    return Step.refused("cue.menus-wait", "Menus must wait.");
  }
}
