package dev.azar.quest;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the cycles of a graph in linear time, with no recursion. */
final class Cycles {
  private Cycles() {}

  /** What can never start: the members of cycles, and whatever waits on them. */
  static Set<String> stuck(Map<String, ? extends Set<String>> needs) {
    ListMultimap<String, String> dependants =
        MultimapBuilder.linkedHashKeys().arrayListValues().build();
    Map<String, Integer> waiting = new LinkedHashMap<>();
    Deque<String> free = new ArrayDeque<>();
    needs.forEach(
        (node, earlier) -> {
          earlier.forEach(need -> dependants.put(need, node));
          waiting.put(node, earlier.size());
          if (earlier.isEmpty()) {
            free.add(node);
          }
        });
    while (!free.isEmpty()) {
      String node = free.remove();
      waiting.remove(node);
      for (String dependant : dependants.get(node)) {
        if (waiting.merge(dependant, -1, Integer::sum) == 0) {
          free.add(dependant);
        }
      }
    }
    return waiting.keySet();
  }

  /**
   * Cycles that share no member; in each, a member needs the next, and the last needs the first.
   */
  static List<List<String>> among(Set<String> stuck, Map<String, ? extends Set<String>> needs) {
    List<List<String>> cycles = new ArrayList<>();
    Set<String> seen = new LinkedHashSet<>();
    for (String start : stuck) {
      List<String> path = new ArrayList<>();
      String at = start;
      while (seen.add(at)) {
        path.add(at);
        at = Iterables.find(requireNonNull(needs.get(at)), stuck::contains);
      }
      if (path.contains(at)) {
        cycles.add(path.subList(path.indexOf(at), path.size()));
      }
    }
    return cycles;
  }
}
