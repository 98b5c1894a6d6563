package dev.azar.sim.voyage.internal;

import static java.util.Objects.requireNonNull;

import dev.azar.dialogue.DialogueEvent;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.kernel.World;
import dev.azar.quest.QuestEvent;
import dev.azar.sim.Metric;
import dev.azar.sim.Recorder;
import dev.azar.voyage.LiveVoyage;
import dev.azar.voyage.LiveVoyageCommand;
import dev.azar.voyage.LiveVoyageEvent;
import dev.azar.voyage.LiveVoyageSetup;
import dev.azar.voyage.LiveVoyageWorld;
import dev.azar.voyage.PlayerKind;
import dev.azar.voyage.SimulatedPlayer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Plays one career, and turns its events into the {@link CareerMetrics}. */
final class CareerTrial {
  /** A stored file has room for this many commands. A longer career keeps its beginning. */
  private static final int MOST_KEPT = 150_000;

  private static final long DAY = Duration.ofDays(1).toMillis();
  private static final long HOUR = Duration.ofHours(1).toMillis();
  private static final long MINUTE = Duration.ofMinutes(1).toMillis();

  private final LiveVoyageWorld world;
  private final CareerMetrics metrics;
  private final Recorder out;
  private final List<World.Timed<LiveVoyageCommand>> kept = new ArrayList<>();

  /** The time played, in milliseconds, when each milestone was first reached. */
  private final Map<String, Long> reached = new TreeMap<>();

  /** For each quest, how many casts had been made when it was taken, and when it was ready. */
  private final Map<String, Long> taken = new TreeMap<>();

  private final Map<String, Long> ready = new TreeMap<>();
  private int day;
  private int lastQuestDay;
  private long dayStart;
  private long playedBefore;
  private long earned;
  private long spent;

  CareerTrial(LiveVoyageWorld world, CareerMetrics metrics, Recorder out) {
    this.world = world;
    this.metrics = metrics;
    this.out = out;
  }

  void play(PlayerKind kind, int days, Rng seed) {
    LiveVoyageSetup setup = new LiveVoyageSetup(kind.id(), 1);
    SimulatedPlayer player =
        new SimulatedPlayer(world.machine(), kind, world.start(setup, seed), seed, this::watch);
    if (metrics.enabledQuests == 0) {
      reached.put(CareerMetrics.STORY, 0L);
      lastQuestDay = 1;
    }
    for (day = 1; day <= days; day++) {
      long earnedBefore = earned;
      dayStart = world.machine().seasons().endOf(0) + (day - 1) * DAY;
      player.play(dayStart, dayStart + kind.minutes() * MINUTE);
      playedBefore += Math.max(kind.minutes() * MINUTE, player.state().nowMillis() - dayStart);
      out.record(metrics.dailyBalance, day, player.state().coins());
      out.record(metrics.dailyIncome, day, earned - earnedBefore);
    }
    recordStory(days, player.state().voyage().angler().casts());
    recordCoins(player.state().coins());
    if (out.keeping()) {
      out.keep(world, setup, seed, kept);
    }
  }

  private void watch(
      long atMillis, LiveVoyageCommand command, Step.Accepted<LiveVoyage, LiveVoyageEvent> step) {
    out.saw(world, atMillis, command, step.events());
    if (out.keeping() && kept.size() < MOST_KEPT) {
      kept.add(new World.Timed<>(atMillis, command));
    }
    for (int i = 0; i < step.events().size(); i++) {
      count(step.events().get(i), step.state());
    }
  }

  private void count(LiveVoyageEvent event, LiveVoyage state) {
    if (event instanceof LiveVoyageEvent.Hooked) {
      out.record(metrics.landed, 0, 1);
    } else if (event instanceof LiveVoyageEvent.Landed) {
      out.record(metrics.landed, 1, 0);
    } else if (event instanceof LiveVoyageEvent.Earned gain) {
      earned += gain.coins();
      out.record(requireNonNull(metrics.sources.get(gain.source())), gain.coins(), 0);
    } else if (event instanceof LiveVoyageEvent.Spent cost) {
      spent += cost.coins();
      out.record(requireNonNull(metrics.sinks.get(cost.sink())), cost.coins(), 0);
    } else if (event instanceof LiveVoyageEvent.Bought) {
      reach(CareerMetrics.rod(state.voyage().gear().rod()), state);
    } else if (event instanceof LiveVoyageEvent.Arrived arrived) {
      reach(CareerMetrics.island(arrived.island()), state);
    } else if (event instanceof LiveVoyageEvent.Narrated told
        && told.event() instanceof DialogueEvent.Progressed progress) {
      countQuest(progress.event(), state);
    }
  }

  private void countQuest(QuestEvent event, LiveVoyage state) {
    long casts = state.voyage().angler().casts();
    if (event instanceof QuestEvent.Taken quest) {
      taken.putIfAbsent(quest.quest(), casts);
    } else if (event instanceof QuestEvent.Ready quest) {
      ready.put(quest.quest(), casts);
    } else if (event instanceof QuestEvent.Finished
        && state.voyage().log().done().size() == metrics.enabledQuests) {
      reach(CareerMetrics.STORY, state);
      lastQuestDay = day;
    }
  }

  private void reach(String milestone, LiveVoyage state) {
    reached.putIfAbsent(milestone, playedBefore + state.nowMillis() - dayStart);
  }

  /** What was not reached in time has only a lower bound. */
  private void recordStory(int days, long casts) {
    boolean finished = reached.containsKey(CareerMetrics.STORY);
    out.record(metrics.finished, finished);
    out.record(metrics.hours, reached.getOrDefault(CareerMetrics.STORY, playedBefore), HOUR);
    out.record(metrics.day, finished ? lastQuestDay : days + 1);
    out.record(metrics.casts, casts, 1);
    if (!finished) {
      out.capped(metrics.hours, metrics.day);
    }
    metrics.milestones.forEach(
        (milestone, metric) -> {
          out.record(metric, (reached.getOrDefault(milestone, playedBefore) + MINUTE / 2) / MINUTE);
          capUnless(reached.containsKey(milestone), metric);
        });
    metrics.quests.forEach(
        (quest, metric) -> {
          out.record(
              metric, ready.getOrDefault(quest, casts) - taken.getOrDefault(quest, casts), 1);
          capUnless(ready.containsKey(quest), metric);
        });
  }

  private void recordCoins(long balance) {
    out.record(metrics.earned, earned, 1);
    out.record(metrics.spent, spent, 1);
    out.record(metrics.spentShare, spent, earned);
    out.record(metrics.balance, balance);
    metrics.sources.values().forEach(source -> out.record(source, 0, 1));
    metrics.sinks.values().forEach(sink -> out.record(sink, 0, 1));
  }

  private void capUnless(boolean measured, Metric metric) {
    if (!measured) {
      out.capped(metric);
    }
  }
}
