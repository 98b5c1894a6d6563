package dev.azar.limbo;

import static java.util.Objects.requireNonNull;

import dev.azar.kernel.Rng;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Picks a row without walking them all: draws an id between the lowest and the highest that
 * qualify, and takes the first from there on. Any row can come up, one after a gap more often.
 */
final class Pivot {
  private Pivot() {}

  static <T> Optional<T> pick(
      List<? extends NavigableMap<Long, T>> shelves, Predicate<T> qualifies, Rng rng) {
    Map.Entry<Long, T> lowest = firstFrom(0, shelves, qualifies);
    if (lowest == null) {
      return Optional.empty();
    }
    long highest = lowest.getKey();
    for (NavigableMap<Long, T> shelf : shelves) {
      // PCollections throws from lastEntry() when a map is empty.
      Map.Entry<Long, T> row = shelf.floorEntry(Long.MAX_VALUE);
      while (row != null && !qualifies.test(row.getValue())) {
        row = shelf.lowerEntry(row.getKey());
      }
      highest = row == null ? highest : Math.max(highest, row.getKey());
    }
    long pivot =
        lowest.getKey()
            + Long.remainderUnsigned(rng.draws().nextLong(), highest - lowest.getKey() + 1);
    return Optional.of(requireNonNull(firstFrom(pivot, shelves, qualifies)).getValue());
  }

  private static <T> Map.@Nullable Entry<Long, T> firstFrom(
      long id, List<? extends NavigableMap<Long, T>> shelves, Predicate<T> qualifies) {
    Map.Entry<Long, T> first = null;
    for (NavigableMap<Long, T> shelf : shelves) {
      Map.Entry<Long, T> row = shelf.ceilingEntry(id);
      while (row != null && !qualifies.test(row.getValue())) {
        row = shelf.higherEntry(row.getKey());
      }
      if (row != null && (first == null || row.getKey() < first.getKey())) {
        first = row;
      }
    }
    return first;
  }
}
