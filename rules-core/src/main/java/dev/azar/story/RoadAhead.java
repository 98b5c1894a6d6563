package dev.azar.story;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.duel.internal.Matchup;
import dev.azar.script.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Finds the duels that the route must win next, before it comes to a shop again. */
final class RoadAhead {
  private static final int MOST_STEPS = 200;

  /** A deck is not planned for more duels than this, however far the next shop is. */
  private static final int MOST_DUELS = 7;

  /** All of a progress that the route depends on. */
  private record Standpoint(Position<Boolean> position, ImmutableList<Integer> unlocked) {}

  private final Campaign campaign;
  private final RoutePlanner route;
  private final Memo<Standpoint, ImmutableList<Matchup>> known = new Memo<>(this::walk);

  RoadAhead(Campaign campaign) {
    this.campaign = campaign;
    this.route = new RoutePlanner(campaign);
  }

  /** It is empty when only the ending is left. */
  ImmutableList<Matchup> from(Progress progress) {
    return known.get(
        new Standpoint(
            progress.position(),
            progress.rivals().entrySet().stream()
                .filter(rival -> rival.getValue().unlocked())
                .map(Map.Entry::getKey)
                .collect(toImmutableList())));
  }

  private ImmutableList<Matchup> walk(Standpoint start) {
    List<Matchup> duels = new ArrayList<>();
    Set<Integer> unlocked = new TreeSet<>(start.unlocked());
    Position<Boolean> at = start.position();
    for (int step = 0; step < MOST_STEPS && duels.size() < MOST_DUELS && !at.hasEnded(); step++) {
      StoryScene scene = campaign.scene(at.scene());
      Optional<String> choice = route.next(at, unlocked::contains, !duels.isEmpty());
      if (choice.isEmpty() || (scene.shop() && !duels.isEmpty())) {
        break;
      }
      if (scene.duel().isPresent()
          && scene.choices().stream().noneMatch(way -> way.id().equals(choice.get()))) {
        Encounter duel = campaign.encounter(scene.id()).orElseThrow();
        unlocked.add(duel.rival());
        // A duel that may be lost is no obstacle.
        if (scene.duel().get().lost().isEmpty()) {
          duels.add(new Matchup(duel.rival(), duel.terrain(), duel.locked()));
        }
      }
      at = campaign.interpreter().choose(at, choice.get()).orThrow().state();
    }
    return ImmutableList.copyOf(duels);
  }
}
