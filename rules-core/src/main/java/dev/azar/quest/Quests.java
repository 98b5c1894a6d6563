package dev.azar.quest;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.azar.fishing.FishingPack;
import dev.azar.kernel.InvalidValueException;
import dev.azar.kernel.Names;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A checked graph of quests, and all that can be read from a player's log: the half that a client
 * shares with the server. {@link QuestRules} has the steps. Immutable and safe to share.
 *
 * <pre>{@code
 * Quests quests = Quests.of(questPack, fishingPack).disabling(ImmutableSet.of("pips-wager"));
 * boolean offered = quests.status(log, "feed-the-cat") == Quests.Status.OPEN;
 * }</pre>
 */
public final class Quests {
  /** Where a quest stands for a player. */
  public enum Status {
    /** Out of the game. Any progress is kept. */
    DISABLED,
    /** It waits for another quest. */
    LOCKED,
    /** It can be taken, if a slot is free. */
    OPEN,
    /** Taken, with something left to do. */
    ACTIVE,
    /** Taken, with every objective met. */
    READY,
    /** Finished and paid. */
    DONE
  }

  /** What is worked out once for each quest. */
  private record Compiled(ImmutableSet<String> needs, Slot slot, ImmutableList<String> counters) {}

  private final QuestIndex setting;
  private final ImmutableMap<String, Compiled> compiled;
  private final ImmutableSet<String> disabled;

  private Quests(
      QuestIndex setting, ImmutableMap<String, Compiled> compiled, ImmutableSet<String> disabled) {
    this.setting = setting;
    this.compiled = compiled;
    this.disabled = disabled;
  }

  /** Checks and compiles a pack, or throws {@link InvalidValueException} with every fault. */
  public static Quests of(QuestPack pack, FishingPack fishing) {
    QuestIndex setting = new QuestIndex(pack, fishing);
    new QuestChecks(setting).run();
    return new Quests(
        setting,
        pack.quests().stream().collect(toImmutableMap(Quest::id, quest -> compile(setting, quest))),
        pack.quests().stream().filter(Quest::disabled).map(Quest::id).collect(toImmutableSet()));
  }

  /** The same graph with these quests disabled as well. No log needs to change. */
  public Quests disabling(Set<String> ids) {
    ids.forEach(this::get);
    return new Quests(setting, compiled, Sets.union(disabled, ids).immutableCopy());
  }

  /** The pack. */
  public QuestPack pack() {
    return setting.pack;
  }

  /** The quest with this id, disabled or not. */
  public Optional<Quest> quest(String id) {
    return Optional.ofNullable(setting.quests.get(id));
  }

  /** The person with this id. */
  public Optional<Person> person(String id) {
    return Optional.ofNullable(setting.people.get(id));
  }

  /** The ids of all that a bag can hold. */
  public ImmutableSet<String> items() {
    return setting.items;
  }

  /** What is wrong with a gift, if it names nothing in the packs. */
  public Optional<String> faultOf(Gift gift) {
    return QuestChecks.faultOf(gift, setting);
  }

  /** The kind of slot that a quest takes. */
  public Slot slot(String id) {
    return get(id).slot();
  }

  /** Whether a quest is in the game. */
  public boolean isEnabled(String id) {
    return compiled.containsKey(id) && !disabled.contains(id);
  }

  /** Where a quest stands. One that the pack no longer has counts as disabled. */
  public Status status(QuestLog log, String id) {
    if (log.done().contains(id)) {
      return Status.DONE;
    }
    if (!isEnabled(id)) {
      return Status.DISABLED;
    }
    if (log.taken().containsKey(id)) {
      return isMet(log, id) ? Status.READY : Status.ACTIVE;
    }
    return areCleared(log, get(id).needs()) ? Status.OPEN : Status.LOCKED;
  }

  /** Whether a quest is open and a slot of its kind is free. */
  public boolean canTake(QuestLog log, String id) {
    return status(log, id) == Status.OPEN && hasRoom(log, slot(id));
  }

  /**
   * Whether a quest holds nothing up: it is done, or disabled with its own prerequisites cleared.
   */
  public boolean isCleared(QuestLog log, String id) {
    return areCleared(log, ImmutableSet.of(id));
  }

  /** Whether the player may sail to an island. */
  public boolean isOpen(QuestLog log, String island) {
    return setting.islands.containsKey(island) && areCleared(log, setting.crossing(island));
  }

  /** The quests that fill slots: those taken and enabled, by id. */
  public ImmutableList<Quest> active(QuestLog log) {
    return log.taken().keySet().stream()
        .filter(this::isEnabled)
        .map(setting::quest)
        .collect(toImmutableList());
  }

  /** How much of a quest's objective, by its place from 0, has been done since it was taken. */
  public int progress(QuestLog log, String id, int objective) {
    long since = log.since(id, get(id).counters().get(objective));
    return (int) Math.min(since, setting.quest(id).objectives().get(objective).count());
  }

  QuestIndex setting() {
    return setting;
  }

  ImmutableList<String> counters(String id) {
    return get(id).counters();
  }

  boolean isMet(QuestLog log, String id) {
    List<Objective> objectives = setting.quest(id).objectives();
    for (int i = 0; i < objectives.size(); i++) {
      if (progress(log, id, i) < objectives.get(i).count()) {
        return false;
      }
    }
    return true;
  }

  private boolean hasRoom(QuestLog log, Slot slot) {
    Integer room = setting.pack.slots().get(slot);
    return room == null
        || active(log).stream().filter(quest -> slot(quest.id()) == slot).count() < room;
  }

  /** Looks through disabled quests to what they needed, with a queue, since chains can be long. */
  private boolean areCleared(QuestLog log, Collection<String> ids) {
    if (disabled.isEmpty()) {
      return log.done().containsAll(ids);
    }
    Deque<String> waiting = new ArrayDeque<>(ids);
    Set<String> passed = new LinkedHashSet<>();
    while (!waiting.isEmpty()) {
      String id = waiting.remove();
      if (!log.done().contains(id) && passed.add(id)) {
        if (!disabled.contains(id)) {
          return false;
        }
        waiting.addAll(get(id).needs());
      }
    }
    return true;
  }

  @CanIgnoreReturnValue
  private Compiled get(String id) {
    Compiled quest = compiled.get(id);
    if (quest == null) {
      throw new IllegalArgumentException(
          "there is no quest \"" + id + "\"." + Names.didYouMean(id, compiled.keySet()));
    }
    return quest;
  }

  private static Compiled compile(QuestIndex setting, Quest quest) {
    return new Compiled(
        setting.needs(quest),
        setting.slot(quest),
        quest.objectives().stream()
            .map(objective -> setting.counter(quest, objective))
            .collect(toImmutableList()));
  }
}
