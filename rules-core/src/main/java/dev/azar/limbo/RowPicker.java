package dev.azar.limbo;

import dev.azar.kernel.Draws;
import dev.azar.kernel.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * Picks a row without walking them all: draws an id between the lowest and the highest that
 * qualify, and then one of the 32 rows from there on, going round to the lowest. So up to 32 rows
 * are equally likely, and among more, a gap in the ids favours the 32 after it instead of one.
 */
record RowPicker<T>(ToLongFunction<T> id, Predicate<T> qualifies) {
  private static final int SHORTLIST = 32;

  /** Rows that can be walked in the order of their ids, in memory or in a host's store. */
  interface Shelf<T> {
    Iterable<T> from(long id, boolean rising);

    static <T> Shelf<T> of(NavigableMap<Long, T> rows) {
      return (id, rising) ->
          (rising ? rows.tailMap(id, true) : rows.headMap(id, true).descendingMap()).values();
    }
  }

  Optional<T> pickFrom(List<? extends NavigableMap<Long, T>> shelves, Rng rng) {
    return pick(shelves.stream().map(Shelf::of).toList(), rng);
  }

  Optional<T> pick(List<Shelf<T>> shelves, Rng rng) {
    NavigableMap<Long, T> lowest = shortlist(0, shelves);
    if (lowest.isEmpty()) {
      return Optional.empty();
    }
    Draws draws = rng.draws();
    long ids = highestId(shelves) - lowest.firstKey() + 1;
    long pivot = lowest.firstKey() + Long.remainderUnsigned(draws.nextLong(), ids);
    List<T> rows = new ArrayList<>(shortlist(pivot, shelves).values());
    rows.addAll(lowest.headMap(pivot).values());
    return Optional.of(rows.get(draws.below(lowest.size())));
  }

  /** The first rows that qualify, from this id on. */
  private NavigableMap<Long, T> shortlist(long from, List<Shelf<T>> shelves) {
    NavigableMap<Long, T> first = new TreeMap<>();
    for (Shelf<T> shelf : shelves) {
      for (T row : shelf.from(from, true)) {
        if (first.size() == SHORTLIST && id.applyAsLong(row) >= first.lastKey()) {
          break;
        }
        if (qualifies.test(row)) {
          first.put(id.applyAsLong(row), row);
          if (first.size() > SHORTLIST) {
            first.pollLastEntry();
          }
        }
      }
    }
    return first;
  }

  private long highestId(List<Shelf<T>> shelves) {
    long highest = 0;
    for (Shelf<T> shelf : shelves) {
      for (T row : shelf.from(Long.MAX_VALUE, false)) {
        if (qualifies.test(row)) {
          highest = Math.max(highest, id.applyAsLong(row));
          break;
        }
      }
    }
    return highest;
  }
}
