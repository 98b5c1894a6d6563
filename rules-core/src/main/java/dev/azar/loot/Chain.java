package dev.azar.loot;

import com.google.common.primitives.ImmutableDoubleArray;
import com.google.common.primitives.ImmutableIntArray;
import java.util.Arrays;
import java.util.OptionalLong;

/**
 * A Markov chain in flat arrays. The moves out of state {@code s} are those from {@code first[s]}
 * up to {@code first[s + 1]}. Each has a chance above zero, and a label that says what happened.
 */
final class Chain {
  private static final long ENDLESS = Long.MAX_VALUE / 2;

  final int[] first;
  final int[] to;
  final double[] chance;
  final int[] label;

  private Chain(Builder builder) {
    this.first = builder.first.build().toArray();
    this.to = builder.to.build().toArray();
    this.chance = builder.chance.build().toArray();
    this.label = builder.label.build().toArray();
  }

  /** Takes the moves of each state in turn, from state 0. */
  static final class Builder {
    private final ImmutableIntArray.Builder first = ImmutableIntArray.builder().add(0);
    private final ImmutableIntArray.Builder to = ImmutableIntArray.builder();
    private final ImmutableDoubleArray.Builder chance = ImmutableDoubleArray.builder();
    private final ImmutableIntArray.Builder label = ImmutableIntArray.builder();
    private int moves;

    void move(int toState, double withChance, int withLabel) {
      to.add(toState);
      chance.add(withChance);
      label.add(withLabel);
      moves++;
    }

    void endState() {
      first.add(moves);
    }

    Chain build() {
      return new Chain(this);
    }
  }

  int states() {
    return first.length - 1;
  }

  int moves() {
    return to.length;
  }

  /** Whether a move with this label can still come, whatever the state. */
  boolean canAlwaysReach(int wanted) {
    return leadingTo(wanted, false).length == states();
  }

  /**
   * Returns the most moves that it can take to meet the label so many times, if there is a most.
   */
  OptionalLong longestWait(int start, int wanted, long times) {
    int[] order = leadingTo(wanted, true);
    long[] wait = new long[states()];
    for (long time = 0; time < times && wait[start] < ENDLESS; time++) {
      long[] forOneLess = wait;
      wait = new long[states()];
      Arrays.fill(wait, ENDLESS);
      for (int state : order) {
        long longest = 0;
        for (int move = first[state]; move < first[state + 1]; move++) {
          longest = Math.max(longest, 1 + (label[move] == wanted ? forOneLess : wait)[to[move]]);
        }
        wait[state] = longest;
      }
    }
    return wait[start] < ENDLESS ? OptionalLong.of(wait[start]) : OptionalLong.empty();
  }

  /**
   * Lists the states from which every path, or some path, meets the label. A state comes after
   * those through which it does so.
   */
  private int[] leadingTo(int wanted, boolean everyPath) {
    int[] unsettled = new int[states()];
    // The moves into each state are a linked list, from lastInto through earlierInto.
    int[] lastInto = new int[states()];
    int[] earlierInto = new int[moves()];
    int[] from = new int[moves()];
    Arrays.fill(lastInto, -1);
    int[] order = new int[states()];
    int found = 0;
    for (int state = 0; state < states(); state++) {
      int others = 0;
      for (int move = first[state]; move < first[state + 1]; move++) {
        if (label[move] != wanted) {
          others++;
          from[move] = state;
          earlierInto[move] = lastInto[to[move]];
          lastInto[to[move]] = move;
        }
      }
      boolean meetsIt = others < first[state + 1] - first[state];
      unsettled[state] = everyPath ? others : meetsIt ? 0 : 1;
      if (unsettled[state] == 0) {
        order[found++] = state;
      }
    }
    for (int next = 0; next < found; next++) {
      for (int move = lastInto[order[next]]; move >= 0; move = earlierInto[move]) {
        if (--unsettled[from[move]] == 0) {
          order[found++] = from[move];
        }
      }
    }
    return Arrays.copyOf(order, found);
  }
}
