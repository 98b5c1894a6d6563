package dev.azar.kernel;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkElementIndex;

import com.google.common.collect.ImmutableList;
import java.util.Collection;
import java.util.function.ToIntFunction;

/**
 * Draws items at random, in proportion to their whole-number weights.
 *
 * <pre>{@code
 * WeightedTable<Fish> table = WeightedTable.of(species, Fish::weight);
 * Fish fish = table.draw(rng.draws());
 * }</pre>
 *
 * <p>Weights 3, 2, 5 own the rolls 0 to 2, 3 to 4 and 5 to 9. An item of weight 0 owns none.
 */
public final class WeightedTable<T> {
  private final ImmutableList<T> items;
  private final int[] runningTotals;

  private WeightedTable(ImmutableList<T> items, int[] runningTotals) {
    this.items = items;
    this.runningTotals = runningTotals;
  }

  /**
   * Creates a table that keeps the items' order. No weight may be negative, and their sum must be
   * from 1 to 2^31 - 1.
   */
  public static <T> WeightedTable<T> of(Collection<T> items, ToIntFunction<? super T> weight) {
    ImmutableList<T> ordered = ImmutableList.copyOf(items);
    int[] runningTotals = new int[ordered.size()];
    long total = 0;
    for (int i = 0; i < runningTotals.length; i++) {
      int own = weight.applyAsInt(ordered.get(i));
      checkArgument(own >= 0, "the weight of %s is negative: %s", ordered.get(i), own);
      total += own;
      checkArgument(total <= Integer.MAX_VALUE, "the weights sum to over %s", Integer.MAX_VALUE);
      runningTotals[i] = (int) total;
    }
    checkArgument(total > 0, "at least one weight must be above zero");
    return new WeightedTable<>(ordered, runningTotals);
  }

  /** Returns all the items, including those of weight 0. */
  public ImmutableList<T> items() {
    return items;
  }

  /** Returns the weight of the item at this index of {@link #items}. */
  public int weight(int index) {
    return runningTotals[index] - (index == 0 ? 0 : runningTotals[index - 1]);
  }

  /** Returns the sum of the weights. */
  public int total() {
    return runningTotals[runningTotals.length - 1];
  }

  /** Draws an item, with one bounded draw. */
  public T draw(Draws draws) {
    return at(draws.below(total()));
  }

  /**
   * Returns the first item whose running total exceeds the roll. The roll must be from 0 to {@code
   * total() - 1}.
   */
  public T at(int roll) {
    checkElementIndex(roll, total(), "roll");
    int first = 0;
    // Arithmetic in place of a branch, since a processor cannot predict a random roll.
    for (int left = runningTotals.length; left > 1; left -= left >>> 1) {
      int half = left >>> 1;
      first += half & ((runningTotals[first + half - 1] - roll - 1) >> 31);
    }
    return items.get(first);
  }
}
