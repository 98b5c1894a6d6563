package dev.azar.loot;

import static dev.azar.kernel.Draws.MILLION;
import static java.util.Objects.requireNonNull;

import com.google.common.primitives.ImmutableIntArray;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Progress towards a goal, as a chain with a move for each drop of the goal's tier. It starts in
 * state 0. A state is the copies missing of each thing that is wanted, and then the drops missed.
 *
 * <p>Things with the same odds are interchangeable, so their copies are kept in falling order. That
 * makes 21 states of twenty equal items, and not a million.
 */
final class GoalChain {
  /** The label of a move that reaches the goal. */
  static final int REACHED = 1;

  private static final int MOST_STATES = 50_000;
  private static final int MOST_COUNTS = 4_000_000;

  /** One thing that is wanted, with its weight among the featured drops and among the others. */
  private record Wanted(int featuredWeight, int otherWeight, int copies) {
    int weight(boolean featured) {
      return featured ? featuredWeight : otherWeight;
    }

    boolean hasOddsOf(Wanted other) {
      return featuredWeight == other.featuredWeight && otherWeight == other.otherWeight;
    }
  }

  private final TierTable tier;
  private final boolean countsMisses;
  private final List<Wanted> wanted;
  private final Map<ImmutableIntArray, Integer> numbers = new LinkedHashMap<>();
  private final List<ImmutableIntArray> states = new ArrayList<>();
  private final Chain.Builder moves = new Chain.Builder();

  private GoalChain(TierTable tier, Goal goal) {
    this.tier = tier;
    this.countsMisses = goal.kind() != Goal.Kind.ANY && tier.hasGuarantee();
    this.wanted = wanted(tier, goal);
  }

  /** Returns the chain of a goal that is not yet reached, unless it has too many states. */
  static Optional<Chain> of(TierTable tier, Goal goal, int missed) {
    return new GoalChain(tier, goal).build(missed);
  }

  private static List<Wanted> wanted(TierTable tier, Goal goal) {
    if (goal.kind() != Goal.Kind.ITEMS) {
      int others = goal.kind() == Goal.Kind.ANY ? tier.totalWeight(false) : 0;
      return List.of(
          new Wanted(tier.totalWeight(true), others, requireNonNull(goal.left().get(goal.tier()))));
    }
    return tier.items().stream()
        .filter(item -> goal.left().containsKey(item.id()))
        .map(
            item ->
                new Wanted(
                    item.featured() ? item.weight() : 0,
                    item.featured() ? 0 : item.weight(),
                    requireNonNull(goal.left().get(item.id()))))
        .sorted(
            Comparator.comparingInt(Wanted::featuredWeight)
                .thenComparingInt(Wanted::otherWeight)
                .thenComparingInt(Wanted::copies)
                .reversed())
        .toList();
  }

  private Optional<Chain> build(int missed) {
    // Each thing with odds of its own at least doubles the states.
    if (Math.pow(2, (double) wanted.stream().distinct().count()) > MOST_STATES) {
      return Optional.empty();
    }
    int[] first = new int[wanted.size() + 1];
    for (int i = 0; i < wanted.size(); i++) {
      first[i] = wanted.get(i).copies();
    }
    first[wanted.size()] = countsMisses ? missed : 0;
    number(first);
    for (int state = 0; state < states.size(); state++) {
      addMoves(states.get(state), true);
      addMoves(states.get(state), false);
      moves.endState();
      if (states.size() > Math.min(MOST_STATES, MOST_COUNTS / first.length)) {
        return Optional.empty();
      }
    }
    return Optional.of(moves.build());
  }

  /** Adds the moves of a featured drop, or of one that is not. */
  private void addMoves(ImmutableIntArray state, boolean featured) {
    int things = wanted.size();
    int featuredPpm = tier.featuredChance(state.get(things));
    int ppm = featured ? featuredPpm : MILLION - featuredPpm;
    if (ppm == 0) {
      return;
    }
    int[] next = state.toArray();
    next[things] = countsMisses ? tier.missedAfter(state.get(things), featured) : 0;
    int missing = state.subArray(0, things).stream().sum();
    int useless = tier.totalWeight(featured);
    double perWeight = ppm / (double) MILLION / useless;
    int weight = 0;
    for (int i = 0; i < things; i++) {
      weight += next[i] > 0 ? wanted.get(i).weight(featured) : 0;
      boolean lastAlike =
          i == things - 1 || next[i + 1] != next[i] || !wanted.get(i).hasOddsOf(wanted.get(i + 1));
      if (lastAlike && weight > 0) {
        next[i]--;
        moves.move(missing == 1 ? 0 : number(next), perWeight * weight, missing == 1 ? REACHED : 0);
        next[i]++;
        useless -= weight;
        weight = 0;
      }
    }
    if (useless > 0) {
      moves.move(number(next), perWeight * useless, 0);
    }
  }

  private int number(int[] counts) {
    return numbers.computeIfAbsent(
        ImmutableIntArray.copyOf(counts),
        state -> {
          states.add(state);
          return states.size() - 1;
        });
  }
}
