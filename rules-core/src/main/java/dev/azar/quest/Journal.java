package dev.azar.quest;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.azar.fishing.FishingRules;
import dev.azar.fishing.Forecast;
import dev.azar.fishing.Gear;
import dev.azar.fishing.Meters;
import dev.azar.fishing.Odds;
import dev.azar.fishing.Spot;
import dev.azar.kernel.Draws;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * A player's active quests, cheapest first, by the casts that they are expected to need with some
 * gear. It is immutable, safe to share, and worth keeping for as long as the gear.
 *
 * <pre>{@code
 * Journal.Entry next = new Journal(quests, fishing, gear).entries(log, angler.meters()).get(0);
 * }</pre>
 */
public final class Journal {
  /**
   * One objective.
   *
   * @param objective as the pack writes it
   * @param done for treasure, what is in the bag
   * @param island where to go for it now
   * @param person whom to talk to there, if that is what is left
   * @param casts expected; infinite if this gear cannot do it
   */
  public record Goal(
      String objective,
      int done,
      int needed,
      boolean met,
      String island,
      Optional<String> person,
      double casts) {}

  /**
   * One quest.
   *
   * @param casts the sum, over its islands, of the dearest goal at each. With two goals at one
   *     island that is a little low, since either may come last.
   */
  public record Entry(String quest, Slot slot, ImmutableList<Goal> goals, double casts) {}

  private final Quests quests;
  private final QuestIndex setting;
  private final ImmutableMap<String, Supplier<ExpectedCasts>> waits;

  /** The journal of a player with this gear. */
  public Journal(Quests quests, FishingRules fishing, Gear gear) {
    this.quests = quests;
    this.setting = quests.setting();
    Map<String, Spot> spots =
        Maps.toMap(setting.islands.keySet(), island -> fishing.spot(island, gear));
    Map<String, Supplier<Forecast>> forecasts =
        Maps.toMap(
            spots.keySet(),
            island -> Suppliers.memoize(requireNonNull(spots.get(island))::forecast));
    ImmutableMap.Builder<String, Supplier<ExpectedCasts>> byCounter = ImmutableMap.builder();
    for (Quest quest : setting.pack.quests()) {
      for (Objective.Land land : Iterables.filter(quest.objectives(), Objective.Land.class)) {
        Odds odds = requireNonNull(spots.get(setting.place(quest, land))).odds();
        Supplier<Forecast> forecast = requireNonNull(forecasts.get(setting.place(quest, land)));
        byCounter.put(
            setting.counter(quest, land),
            Suppliers.memoize(() -> new ExpectedCasts(land, odds, forecast.get())));
      }
    }
    this.waits = byCounter.buildKeepingLast();
  }

  /** The active quests by expected casts left, then by id. */
  public ImmutableList<Entry> entries(QuestLog log, Meters meters) {
    return quests.active(log).stream()
        .map(quest -> entry(log, quest, meters))
        .sorted(Comparator.comparingDouble(Entry::casts))
        .collect(toImmutableList());
  }

  /** One quest, taken or not. */
  public Entry entry(QuestLog log, Quest quest, Meters meters) {
    ImmutableList<Goal> goals =
        IntStream.range(0, quest.objectives().size())
            .mapToObj(i -> goal(log, quest, i, meters))
            .collect(toImmutableList());
    SortedMap<String, Double> dearest = new TreeMap<>();
    goals.forEach(goal -> dearest.merge(goal.island(), goal.casts(), Math::max));
    return new Entry(
        quest.id(),
        quests.slot(quest.id()),
        goals,
        dearest.values().stream().reduce(0.0, Double::sum));
  }

  private Goal goal(QuestLog log, Quest quest, int index, Meters meters) {
    Objective objective = quest.objectives().get(index);
    int needed = objective.count();
    int done = quests.progress(log, quest.id(), index);
    boolean met = done == needed;
    String island = setting.place(quest, objective);
    Optional<String> person = Optional.empty();
    double casts = 0;
    if (objective instanceof Objective.Land) {
      casts =
          requireNonNull(waits.get(quests.counters(quest.id()).get(index)))
              .get()
              .casts(needed - done, meters);
    } else if (objective instanceof Objective.Talk talk) {
      person = Optional.of(talk.person());
    } else if (objective instanceof Objective.Deliver deliver && !met) {
      boolean fished = setting.mustBeFished(quest, deliver);
      done = fished ? (int) Math.min(needed, done + log.held(deliver.item())) : done;
      if (fished && done < needed) {
        island = quest.island();
        casts = (needed - done) * (double) Draws.MILLION / setting.fishing.bites().treasure();
      } else {
        person = Optional.of(deliver.person());
      }
    }
    return new Goal(objective.toString(), done, needed, met, island, person, casts);
  }
}
