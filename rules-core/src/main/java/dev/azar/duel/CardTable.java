package dev.azar.duel;

import com.google.common.collect.ImmutableSortedMap;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Faults;
import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;

/** Cards with weights. By rising number, each card owns as many rolls as its weight. */
public final class CardTable {
  static final int HEAVIEST = 32_768;

  private final ImmutableSortedMap<Integer, Integer> weights;
  private final char[] byRoll;

  private CardTable(SortedMap<Integer, Integer> weights, int total) {
    this.weights = ImmutableSortedMap.copyOfSorted(weights);
    this.byRoll = new char[total];
    int from = 0;
    for (Map.Entry<Integer, Integer> entry : weights.entrySet()) {
      int to = (int) Math.min(total, (long) from + entry.getValue());
      Arrays.fill(byRoll, from, to, (char) entry.getKey().intValue());
      from = to;
    }
  }

  /** The table, or a fault at the path if its weights do not sum to the total. */
  static CardTable checked(
      SortedMap<Integer, Integer> weights, int total, String name, String path, Faults faults) {
    long sum = weights.values().stream().mapToLong(Integer::longValue).sum();
    faults.check(
        sum == total,
        path,
        "%s sums to %s, not %s. %s its weights.",
        name,
        sum,
        total,
        sum > total ? "Take " + (sum - total) + " off" : "Add " + (total - sum) + " to");
    return new CardTable(weights, total);
  }

  /** The weight of each card that it holds, by card number. */
  public ImmutableSortedMap<Integer, Integer> weights() {
    return weights;
  }

  /** A card's weight; 0 if the table does not hold it. */
  public int weight(int card) {
    return weights.getOrDefault(card, 0);
  }

  /** The sum of the weights. */
  public int total() {
    return byRoll.length;
  }

  /** Draws a card's number, with one bounded draw. */
  public int draw(Draws draws) {
    return at(draws.below(total()));
  }

  int at(int roll) {
    return byRoll[roll];
  }
}
