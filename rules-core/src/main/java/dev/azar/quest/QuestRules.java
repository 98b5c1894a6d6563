package dev.azar.quest;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.azar.fishing.Catch;
import dev.azar.kernel.Names;
import dev.azar.kernel.Step;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The steps that change a player's quests: the server's half. Whether the player stands near enough
 * to a giver is the host's to judge. An id that the pack lacks is refused with {@code
 * quest.no-such-quest}. Immutable and safe to share.
 *
 * <pre>{@code
 * QuestLog log = rules.take(QuestLog.EMPTY, "feed-the-cat").orThrow().state();
 * log = rules.caught(log, "driftwood-cove", caught).state();
 * }</pre>
 */
public final class QuestRules {
  /** A counter that a species raises, if the fish is heavy enough. */
  private record Watch(String counter, int overGrams) {}

  private final Quests quests;
  private final QuestIndex setting;
  private final ImmutableSetMultimap<List<String>, Watch> byIslandAndSpecies;

  /** The rules of this graph. */
  public QuestRules(Quests quests) {
    this.quests = quests;
    this.setting = quests.setting();
    ImmutableSetMultimap.Builder<List<String>, Watch> watches = ImmutableSetMultimap.builder();
    Set<String> seen = new LinkedHashSet<>();
    for (Quest quest : setting.pack.quests()) {
      for (Objective.Land land : Iterables.filter(quest.objectives(), Objective.Land.class)) {
        Watch watch = new Watch(setting.counter(quest, land), land.overGrams());
        if (seen.add(watch.counter())) {
          setting.fishing.species().stream()
              .filter(land::wants)
              .forEach(
                  species -> watches.put(List.of(setting.place(quest, land), species.id()), watch));
        }
      }
    }
    this.byIslandAndSpecies = watches.build();
  }

  /** The graph. */
  public Quests quests() {
    return quests;
  }

  /** Takes a quest. It refuses with {@code quest.not-open} or {@code quest.no-slot}. */
  public Step<QuestLog, QuestEvent> take(QuestLog log, String id) {
    if (quests.quest(id).isEmpty()) {
      return noSuchQuest();
    }
    if (quests.status(log, id) != Quests.Status.OPEN) {
      return Step.refused("quest.not-open", "That quest is not on offer.");
    }
    if (!quests.canTake(log, id)) {
      return Step.refused(
          "quest.no-slot",
          "You have no room for another " + Names.of(quests.slot(id)) + ". Finish or drop one.");
    }
    ImmutableSortedMap<String, Long> now =
        ImmutableSortedMap.copyOf(Maps.toMap(quests.counters(id), log::counter));
    return Step.accepted(
        new QuestLog(log.counters(), log.taken().plus(id, now), log.done(), log.bag()),
        List.of(new QuestEvent.Taken(id)));
  }

  /**
   * Gives up a quest and its progress, to free its slot. It refuses with {@code quest.not-taken}.
   */
  public Step<QuestLog, QuestEvent> drop(QuestLog log, String id) {
    if (quests.quest(id).isEmpty()) {
      return noSuchQuest();
    }
    if (!log.taken().containsKey(id) || !quests.isEnabled(id)) {
      return Step.refused("quest.not-taken", "That quest is not in your journal.");
    }
    return Step.accepted(
        new QuestLog(log.counters(), log.taken().minus(id), log.done(), log.bag()),
        List.of(new QuestEvent.Dropped(id)));
  }

  /**
   * Finishes a quest and pays it. It refuses with {@code quest.done} or {@code quest.not-ready}.
   */
  public Step<QuestLog, QuestEvent> finish(QuestLog log, String id) {
    if (quests.quest(id).isEmpty()) {
      return noSuchQuest();
    }
    Quests.Status status = quests.status(log, id);
    if (status == Quests.Status.DONE) {
      return Step.refused("quest.done", "That quest is already finished.");
    }
    if (status != Quests.Status.READY) {
      return Step.refused("quest.not-ready", "That quest is not ready to finish.");
    }
    return Step.accepted(
        events -> {
          events.add(new QuestEvent.Finished(id));
          QuestLog paid =
              new QuestLog(log.counters(), log.taken().minus(id), log.done().plus(id), log.bag());
          for (Gift reward : setting.quest(id).rewards()) {
            Step.Accepted<QuestLog, QuestEvent> given = give(paid, reward);
            events.addAll(given.events());
            paid = given.state();
          }
          return paid;
        });
  }

  /** Gives the player something. */
  public Step.Accepted<QuestLog, QuestEvent> give(QuestLog log, Gift gift) {
    return new Step.Accepted<>(
        setting.items.contains(gift.what()) ? log.holding(gift.what(), gift.count()) : log,
        ImmutableList.of(new QuestEvent.Received(gift)));
  }

  /** Counts what a cast landed at an island. Treasure goes into the bag. */
  public Step.Accepted<QuestLog, QuestEvent> caught(QuestLog log, String island, Catch caught) {
    QuestLog after =
        caught instanceof Catch.Treasure treasure ? log.holding(treasure.item(), 1) : log;
    if (caught instanceof Catch.Fish fish) {
      for (Watch watch : byIslandAndSpecies.get(List.of(island, fish.species()))) {
        after = fish.grams() > watch.overGrams() ? after.counting(watch.counter(), 1) : after;
      }
    }
    return announced(log, after, ImmutableList.builder());
  }

  /** Counts an arrival at an island. */
  public Step.Accepted<QuestLog, QuestEvent> visited(QuestLog log, String island) {
    return announced(log, log.counting(QuestIndex.visits(island), 1), ImmutableList.builder());
  }

  /** Counts a talk with a person, and hands over each delivery for them that is complete. */
  public Step.Accepted<QuestLog, QuestEvent> talked(QuestLog log, String person) {
    ImmutableList.Builder<QuestEvent> events = ImmutableList.builder();
    QuestLog after = log.counting(QuestIndex.talks(person), 1);
    for (Quest quest : quests.active(log)) {
      for (Objective.Deliver deliver :
          Iterables.filter(quest.objectives(), Objective.Deliver.class)) {
        after = deliver.person().equals(person) ? handOver(after, quest, deliver, events) : after;
      }
    }
    return announced(log, after, events);
  }

  private static Step<QuestLog, QuestEvent> noSuchQuest() {
    return Step.refused("quest.no-such-quest", "There is no such quest.");
  }

  private QuestLog handOver(
      QuestLog log,
      Quest quest,
      Objective.Deliver deliver,
      ImmutableList.Builder<QuestEvent> events) {
    String counter = setting.counter(quest, deliver);
    long owed = deliver.count() - log.since(quest.id(), counter);
    boolean fished = setting.mustBeFished(quest, deliver);
    if (owed <= 0 || (fished && log.held(deliver.item()) < owed)) {
      return log;
    }
    events.add(
        new QuestEvent.Delivered(
            quest.id(), new Gift((int) owed, deliver.item()), deliver.person()));
    return (fished ? log.holding(deliver.item(), -owed) : log).counting(counter, owed);
  }

  private Step.Accepted<QuestLog, QuestEvent> announced(
      QuestLog before, QuestLog after, ImmutableList.Builder<QuestEvent> events) {
    for (String id : after.taken().keySet()) {
      if (quests.isEnabled(id) && quests.isMet(after, id) && !quests.isMet(before, id)) {
        events.add(new QuestEvent.Ready(id));
      }
    }
    return new Step.Accepted<>(after, events.build());
  }
}
