package dev.azar.sim.voyage.internal;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.azar.fishing.FishingPack;
import dev.azar.fishing.Gear;
import dev.azar.fishing.Island;
import dev.azar.fishing.Meters;
import dev.azar.kernel.Names;
import dev.azar.quest.Journal;
import dev.azar.quest.Quest;
import dev.azar.quest.QuestLog;
import dev.azar.sim.Metric;
import dev.azar.sim.Plan;
import dev.azar.sim.Series;
import dev.azar.voyage.LiveVoyageEvent.Sink;
import dev.azar.voyage.LiveVoyageEvent.Source;
import dev.azar.voyage.LiveVoyageRules;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * What a career measures. Milestones are means in minutes, because only whole numbers have
 * quantiles. Sums whose spread says little are ratios to one trial, so that no bars are drawn.
 */
final class CareerMetrics {
  final int enabledQuests;
  final Metric finished;
  final Metric hours;
  final Metric day;
  final Metric landed;
  final Metric earned;
  final Metric spent;
  final Metric spentShare;
  final Metric balance;
  final Metric casts;
  final ImmutableMap<Source, Metric> sources;
  final ImmutableMap<Sink, Metric> sinks;

  /** By {@link #rod}, {@link #island} or {@link #STORY}. */
  final ImmutableMap<String, Metric> milestones;

  final ImmutableMap<String, Metric> quests;
  final Series dailyBalance;
  final Series dailyIncome;

  static final String STORY = "story";

  CareerMetrics(LiveVoyageRules rules, int days, int shownQuests, Plan plan) {
    List<Quest> enabled =
        rules.quests().pack().quests().stream().filter(quest -> !quest.disabled()).toList();
    enabledQuests = enabled.size();
    finished = plan.rate("finished", "Every quest is finished");
    hours = plan.ratio("hours", "Hours of play to the last quest");
    day = plan.mean("day", "Day of the last quest", 1, days + 1L);
    landed = plan.share("landed", "Hooked fish that are landed");
    earned = plan.ratio("coins.earned", "Coins earned");
    spent = plan.ratio("coins.spent", "Coins spent");
    spentShare = plan.share("coins.spent-share", "Share of the earnings that is spent");
    balance = plan.mean("balance", "Coins held at the end");
    casts = plan.ratio("casts", "Casts");
    sources =
        Maps.toMap(
            ImmutableList.of(Source.FISH, Source.QUEST),
            source -> plan.ratio("source." + Names.of(source), "Coins from: " + Names.of(source)));
    sinks =
        Maps.toMap(
            ImmutableList.copyOf(Sink.values()),
            sink -> plan.ratio("sink." + Names.of(sink), "Coins to: " + Names.of(sink)));
    milestones = milestones(rules, plan);
    quests = dearest(rules, enabled, shownQuests, plan);
    dailyBalance = plan.series("balance", "Coins held", "day", days);
    dailyIncome = plan.series("earned", "Coins earned that day", "day", days);
  }

  static String rod(int rod) {
    return "rod." + rod;
  }

  static String island(String id) {
    return "island." + id;
  }

  private static ImmutableMap<String, Metric> milestones(LiveVoyageRules rules, Plan plan) {
    FishingPack pack = rules.fishing().pack();
    int forSale =
        Math.min(pack.rods().size(), 1 + rules.pack().story().voyage().rodPrices().size());
    ImmutableMap.Builder<String, String> names = ImmutableMap.builder();
    for (int rod = 2; rod <= forSale; rod++) {
      names.put(rod(rod), "the " + pack.rods().get(rod - 1).name());
    }
    for (Island island : pack.islands().subList(1, pack.islands().size())) {
      names.put(island(island.id()), island.name());
    }
    names.put(STORY, "the last quest");
    Map<String, String> all = names.buildOrThrow();
    return Maps.toMap(
        all.keySet(), key -> plan.mean("minutes." + key, "Minutes of play to " + all.get(key)));
  }

  private static ImmutableMap<String, Metric> dearest(
      LiveVoyageRules rules, List<Quest> enabled, int count, Plan plan) {
    Journal journal = new Journal(rules.quests(), rules.fishing(), Gear.of(1, 1));
    Map<Quest, Double> expected =
        Maps.toMap(enabled, quest -> journal.entry(QuestLog.EMPTY, quest, Meters.EMPTY).casts());
    return expected.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .limit(count)
        .map(Map.Entry::getKey)
        .collect(
            ImmutableMap.toImmutableMap(
                Quest::id,
                quest -> plan.ratio("quest." + quest.id(), "Casts for " + quest.title())));
  }
}
