package dev.azar.limbo;

import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Picks a row without walking them all: draws an id between the lowest and the highest that
 * qualify, and then one of the 32 rows from there on, going round to the lowest. So up to 32 rows
 * are equally likely, and among more, a gap in the ids favours the 32 after it instead of one.
 */
final class RowPicker {
  private static final int SHORTLIST = 32;

  private RowPicker() {}

  static <T> Optional<T> pick(
      List<? extends NavigableMap<Long, T>> shelves, Predicate<T> qualifies, Rng rng) {
    NavigableMap<Long, T> lowest = shortlist(0, shelves, qualifies);
    if (lowest.isEmpty()) {
      return Optional.empty();
    }
    Draws draws = rng.draws();
    long ids = highestId(shelves, qualifies) - lowest.firstKey() + 1;
    long pivot = lowest.firstKey() + Long.remainderUnsigned(draws.nextLong(), ids);
    List<T> rows = new ArrayList<>(shortlist(pivot, shelves, qualifies).values());
    rows.addAll(lowest.headMap(pivot).values());
    return Optional.of(rows.get(draws.below(lowest.size())));
  }

  /** The first rows that qualify, from this id on. */
  private static <T> NavigableMap<Long, T> shortlist(
      long from, List<? extends NavigableMap<Long, T>> shelves, Predicate<T> qualifies) {
    NavigableMap<Long, T> first = new TreeMap<>();
    for (NavigableMap<Long, T> shelf : shelves) {
      Map.Entry<Long, T> row = shelf.ceilingEntry(from);
      while (row != null && (first.size() < SHORTLIST || row.getKey() < first.lastKey())) {
        if (qualifies.test(row.getValue())) {
          first.put(row.getKey(), row.getValue());
          if (first.size() > SHORTLIST) {
            first.pollLastEntry();
          }
        }
        row = shelf.higherEntry(row.getKey());
      }
    }
    return first;
  }

  private static <T> long highestId(
      List<? extends NavigableMap<Long, T>> shelves, Predicate<T> qualifies) {
    long highest = 0;
    for (NavigableMap<Long, T> shelf : shelves) {
      // PCollections throws from lastEntry() when a map is empty.
      Map.Entry<Long, T> row = shelf.floorEntry(Long.MAX_VALUE);
      while (row != null && !qualifies.test(row.getValue())) {
        row = shelf.lowerEntry(row.getKey());
      }
      highest = row == null ? highest : Math.max(highest, row.getKey());
    }
    return highest;
  }
}
