package dev.azar.fishing;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSortedMap;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A player's bait. The kind last used or bought lies apart from the rest, so that a cast copies no
 * map; ask {@link #count} for any kind.
 *
 * @param open that kind, from 1
 * @param left how many of it there are
 * @param others how many there are of each other kind
 */
public record BaitBox(int open, long left, ImmutableSortedMap<Integer, Long> others) {
  /** No bait at all. */
  public static final BaitBox EMPTY = new BaitBox(1, 0, ImmutableSortedMap.of());

  /** Checks the box. */
  public BaitBox {
    checkArgument(left >= 0, "a count of bait cannot be negative");
  }

  /** How many of this bait there are. */
  public long count(int bait) {
    return bait == open ? left : requireNonNull(others.getOrDefault(bait, 0L));
  }

  BaitBox plus(int bait, long more) {
    return new BaitBox(
        bait, Math.addExact(count(bait), more), bait == open ? others : allBut(bait));
  }

  private ImmutableSortedMap<Integer, Long> allBut(int bait) {
    SortedMap<Integer, Long> rest = new TreeMap<>(others);
    rest.put(open, left);
    rest.remove(bait);
    rest.values().removeIf(count -> count == 0);
    return ImmutableSortedMap.copyOf(rest);
  }
}
