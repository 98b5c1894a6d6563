package dev.azar.story;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Step;
import dev.azar.script.Beat;
import dev.azar.script.Choice;
import dev.azar.script.Position;
import dev.azar.script.Script;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;

/**
 * How the story bot finds its way through any script. It heads for the rivals that it has yet to
 * unlock, in the order written, then for the end; and by way of a shop when that costs nothing.
 */
final class RoutePlanner {
  /** Only a script with counters in loops has more places between two new rivals. */
  private static final int MOST_PLACES = 5_000;

  /** A shortest way to a position, by duels and then by steps; it is known by its first choice. */
  private record ShortestPath(Position<Boolean> to, int duels, int steps, Optional<String> first) {}

  private static final Comparator<ShortestPath> SHORTEST =
      Comparator.comparingInt(ShortestPath::duels).thenComparingInt(ShortestPath::steps);

  private final Campaign campaign;
  private final ImmutableList<String> order;

  RoutePlanner(Campaign campaign) {
    this.campaign = campaign;
    this.order =
        ImmutableList.<String>builder().addAll(campaign.sceneIds()).add(Script.END).build();
  }

  /**
   * The id of the choice to take, which may be a duel's result; empty if there is no way on.
   *
   * @param wantsShop whether to go by way of a shop
   */
  Optional<String> next(Progress progress, boolean wantsShop) {
    return next(progress.position(), rival -> progress.against(rival).unlocked(), wantsShop);
  }

  /** The same from any position, with these rivals unlocked. */
  Optional<String> next(Position<Boolean> at, IntPredicate unlocked, boolean wantsShop) {
    List<ShortestPath> ways = waysFrom(at, unlocked);
    Optional<ShortestPath> goal =
        ways.stream()
            .filter(way -> isGoal(way.to(), unlocked))
            .min(
                Comparator.<ShortestPath, Boolean>comparing(way -> way.to().hasEnded())
                    .thenComparingInt(ShortestPath::duels)
                    .thenComparingInt(way -> order.indexOf(way.to().scene())));
    if (goal.isEmpty()) {
      return Optional.empty();
    }
    Optional<ShortestPath> shop =
        wantsShop
            ? ways.stream().filter(way -> isFreeDetour(way, goal.get(), at, unlocked)).findFirst()
            : Optional.empty();
    return shop.orElse(goal.get()).first().or(() -> Optional.of(DuelMark.WON));
  }

  private boolean isGoal(Position<Boolean> at, IntPredicate unlocked) {
    return at.hasEnded()
        || campaign
            .scene(at.scene())
            .duel()
            .filter(mark -> !unlocked.test(mark.rival()))
            .isPresent();
  }

  private boolean isFreeDetour(
      ShortestPath way, ShortestPath goal, Position<Boolean> at, IntPredicate unlocked) {
    return way.steps() > 0
        && way.duels() == 0
        && !way.to().hasEnded()
        && campaign.scene(way.to().scene()).shop()
        && way.to().memory().equals(at.memory())
        && waysFrom(way.to(), unlocked).stream()
            .anyMatch(back -> back.to().equals(goal.to()) && back.duels() <= goal.duels());
  }

  /** Dijkstra's search, which stops at each goal. The ways come shortest first. */
  private List<ShortestPath> waysFrom(Position<Boolean> start, IntPredicate unlocked) {
    Map<Position<Boolean>, ShortestPath> found = new LinkedHashMap<>();
    PriorityQueue<ShortestPath> open = new PriorityQueue<>(SHORTEST);
    open.add(new ShortestPath(start, 0, 0, Optional.empty()));
    while (!open.isEmpty() && found.size() < MOST_PLACES) {
      ShortestPath way = open.remove();
      if (found.putIfAbsent(way.to(), way) == null && !way.to().hasEnded()) {
        boolean isGoal = isGoal(way.to(), unlocked);
        for (Choice choice : campaign.interpreter().offered(way.to())) {
          boolean isResult = !campaign.scene(way.to().scene()).choices().contains(choice);
          if (!(isGoal && isResult)
              && campaign.interpreter().choose(way.to(), choice.id())
                  instanceof Step.Accepted<Position<Boolean>, Beat> step) {
            open.add(
                new ShortestPath(
                    step.state(),
                    way.duels() + (isResult ? 1 : 0),
                    way.steps() + 1,
                    way.first().or(() -> Optional.of(choice.id()))));
          }
        }
      }
    }
    return List.copyOf(found.values());
  }
}
