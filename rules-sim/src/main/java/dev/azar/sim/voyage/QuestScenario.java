package dev.azar.sim.voyage;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import dev.azar.data.BadInputException;
import dev.azar.data.Help;
import dev.azar.data.pack.PackType;
import dev.azar.data.voyage.VoyagePackType;
import dev.azar.fishing.Catch;
import dev.azar.fishing.Island;
import dev.azar.kernel.Default;
import dev.azar.kernel.Seat;
import dev.azar.quest.Quest;
import dev.azar.sim.Group;
import dev.azar.sim.Metric;
import dev.azar.sim.Plan;
import dev.azar.sim.Scenario;
import dev.azar.sim.Trial;
import dev.azar.sim.text.Figures;
import dev.azar.voyage.Voyage;
import dev.azar.voyage.VoyageEvent;
import dev.azar.voyage.VoyageGame;
import dev.azar.voyage.VoyagePack;
import dev.azar.voyage.VoyageSetup;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** {@code quests}: each trial is one player through the whole quest graph, grouped by island. */
public final class QuestScenario implements Scenario<VoyagePack, QuestScenario.Choices> {
  /** At the usual spell, some 12,000 casts a quest: more than the worst wait for a mythic. */
  private static final int STEPS_PER_QUEST = 300;

  /** The options. */
  public record Choices(
      @Help(
              value = "Who plays: greedy buys gear as soon as it can, frugal never does.",
              label = "NAME")
          @Default("greedy")
          String bot) {}

  /** The registration. */
  public QuestScenario() {}

  @Override
  public String name() {
    return "quests";
  }

  @Override
  public String summary() {
    return "A player through every quest: the casts that each island costs.";
  }

  @Override
  public PackType<VoyagePack> packType() {
    return new VoyagePackType();
  }

  @Override
  public Class<Choices> options() {
    return Choices.class;
  }

  @Override
  public long defaultTrials() {
    return 100;
  }

  @Override
  public Trial prepare(VoyagePack pack, Choices options, Plan plan) {
    VoyageGame game = new VoyageGame(pack);
    // The random bot drops quests as often as it takes them, so it measures only the step limit.
    if (options.bot().equals("random")) {
      throw new BadInputException("--bot: random never finishes the quests. Use greedy or frugal.");
    }
    var bots =
        ImmutableList.of(plan.bot(Seat.FIRST, "bot", options.bot(), game, new VoyageSetup(1)));
    List<Quest> quests =
        pack.questing().quests().stream().filter(quest -> !quest.disabled()).toList();
    if (quests.isEmpty()) {
      throw new BadInputException(
          "this pack has no enabled quest, so there is nothing to simulate.");
    }
    int maxSteps = Ints.saturatedCast((long) STEPS_PER_QUEST * quests.size());
    Metric finished =
        plan.rate(
            "finished", "Every quest is finished within " + Figures.count(maxSteps) + " steps");
    Metric casts = plan.mean("casts", "Casts");
    Metric done = plan.mean("quests", "Quests finished", 0, quests.size());
    Metric coins = plan.mean("coins", "Coins from fish, less bait");
    Map<String, Group> islands =
        Maps.toMap(Lists.transform(pack.fishing().islands(), Island::id), plan::group);

    return (number, seed, out) -> {
      Voyage end =
          out.play(
              game,
              new VoyageSetup(1),
              seed,
              bots,
              maxSteps,
              (seat, action, step) -> {
                for (VoyageEvent.Fished fished :
                    Iterables.filter(step.events(), VoyageEvent.Fished.class)) {
                  Group island = requireNonNull(islands.get(step.state().island()));
                  long profit = profit(fished);
                  out.record(casts.in(island), fished.catches().size());
                  out.record(coins.in(island), profit);
                  out.record(coins, profit);
                }
              });
      Set<String> paid = end.log().done();
      out.record(finished, paid.size() == quests.size());
      out.record(casts, end.angler().casts());
      out.record(done, paid.size());
      out.record(coins, 0);
      if (paid.size() < quests.size()) {
        out.capped(casts, done, coins);
      }
      islands.forEach(
          (island, group) -> {
            List<String> own =
                quests.stream()
                    .filter(quest -> quest.island().equals(island))
                    .map(Quest::id)
                    .toList();
            out.record(finished.in(group), paid.containsAll(own));
            out.record(casts.in(group), 0);
            out.record(done.in(group), own.stream().filter(paid::contains).count());
            out.record(coins.in(group), 0);
          });
    };
  }

  private static long profit(VoyageEvent.Fished fished) {
    return fished.catches().stream()
            .mapToLong(caught -> caught instanceof Catch.Fish fish ? fish.coins() : 0)
            .sum()
        - fished.baitCoins();
  }
}
