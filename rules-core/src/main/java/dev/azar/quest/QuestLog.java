package dev.azar.quest;

import com.google.common.collect.ImmutableSortedMap;
import java.util.Map;
import org.pcollections.PSortedMap;
import org.pcollections.PSortedSet;
import org.pcollections.TreePMap;
import org.pcollections.TreePSet;

/**
 * One player's quests: what a server saves, and a client holds a copy of. No progress is stored: it
 * is a counter now, less its value when the quest was taken.
 *
 * @param counters lifetime totals of whatever some objective asks for
 * @param taken for each quest taken and not finished, its counters as they stood then
 * @param bag the items held
 */
public record QuestLog(
    PSortedMap<String, Long> counters,
    PSortedMap<String, ImmutableSortedMap<String, Long>> taken,
    PSortedSet<String> done,
    PSortedMap<String, Long> bag) {
  /** A new player's. */
  public static final QuestLog EMPTY =
      new QuestLog(TreePMap.empty(), TreePMap.empty(), TreePSet.empty(), TreePMap.empty());

  /** How many of an item are in the bag. */
  public long held(String item) {
    return bag.getOrDefault(item, 0L);
  }

  long counter(String name) {
    return counters.getOrDefault(name, 0L);
  }

  /** How far a counter has risen since a quest was taken; 0 if it is not taken. */
  long since(String quest, String counter) {
    Map<String, Long> then = taken.get(quest);
    return then == null ? 0 : counter(counter) - then.getOrDefault(counter, 0L);
  }

  QuestLog counting(String name, long more) {
    return new QuestLog(counters.plus(name, counter(name) + more), taken, done, bag);
  }

  QuestLog holding(String item, long more) {
    long count = held(item) + more;
    return new QuestLog(
        counters, taken, done, count == 0 ? bag.minus(item) : bag.plus(item, count));
  }
}
