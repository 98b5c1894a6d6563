package dev.azar.loot;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Draws;
import dev.azar.kernel.WeightedTable;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The featured drops of a tier, or its others, by weight. Each is made once, as the list of events
 * that a step gives.
 */
final class DropList {
  /** Up to this total weight, each roll's drop is looked up and not searched for. */
  private static final int MOST_LISTED = 1024;

  private record Entry(ImmutableList<Drop> events, int weight) {}

  private final WeightedTable<Entry> table;
  private final int totalWeight;
  private final Entry[] byRoll;

  DropList(String tier, boolean featured, List<Item> items) {
    List<Entry> entries =
        items.stream()
            .filter(item -> item.featured() == featured && item.weight() > 0)
            .map(item -> entry(new Drop(tier, featured, Optional.of(item.id())), item.weight()))
            .toList();
    Entry bare = entry(new Drop(tier, featured, Optional.empty()), 1);
    this.table = WeightedTable.of(entries.isEmpty() ? List.of(bare) : entries, Entry::weight);
    this.totalWeight = table.total();
    this.byRoll =
        IntStream.range(0, totalWeight <= MOST_LISTED ? totalWeight : 0)
            .mapToObj(table::at)
            .toArray(Entry[]::new);
  }

  private static Entry entry(Drop drop, int weight) {
    return new Entry(ImmutableList.of(drop), weight);
  }

  int totalWeight() {
    return totalWeight;
  }

  /** Draws a drop, with one bounded draw. */
  ImmutableList<Drop> draw(Draws draws) {
    Entry[] listed = byRoll;
    return (listed.length > 0 ? listed[draws.below(listed.length)] : table.draw(draws)).events();
  }
}
