package dev.azar.loot;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * How many drops of its tier a goal takes. That does not depend on when they come.
 *
 * @param chain the goal's own chain, or a shorter one that only counts the drops
 * @param enough so many drops leave a negligible chance of not being done
 * @param most the most that it can take, if there is a most
 */
record DropsNeeded(Chain chain, long enough, OptionalLong most) {
  /** Follows a {@link GoalChain} to its end, unless that takes more moves than these. */
  static Optional<DropsNeeded> of(Chain goal, long mostMoves) {
    double[] now = new double[goal.states()];
    double[] next = new double[goal.states()];
    now[0] = 1;
    Chain.Builder counting = new Chain.Builder();
    long drops = 0;
    for (double unfinished = 1; unfinished >= PullDistribution.NEGLIGIBLE; drops++) {
      if (drops * (goal.moves() + 5L) > mostMoves) {
        return Optional.empty();
      }
      double reached = 0;
      double going = 0;
      for (int state = 0; state < now.length; state++) {
        if (now[state] < PullDistribution.NOTHING) {
          continue;
        }
        for (int move = goal.first[state]; move < goal.first[state + 1]; move++) {
          double chance = now[state] * goal.chance[move];
          if (goal.label[move] == GoalChain.REACHED) {
            reached += chance;
          } else {
            next[goal.to[move]] += chance;
            going += chance;
          }
        }
      }
      if (drops < goal.states()) {
        count(counting, (int) drops, reached / unfinished, going);
      }
      unfinished = going;
      double[] spare = now;
      now = next;
      next = spare;
      Arrays.fill(next, 0);
    }
    return Optional.of(
        new DropsNeeded(
            drops < goal.states() ? counting.build() : goal,
            drops,
            goal.longestWait(0, GoalChain.REACHED, 1)));
  }

  /** Adds the state of having had so many drops, from which the next may reach the goal. */
  private static void count(Chain.Builder counting, int drops, double reaches, double going) {
    boolean last = going < PullDistribution.NEGLIGIBLE;
    if (last || reaches > 0) {
      counting.move(0, last ? 1 : reaches, GoalChain.REACHED);
    }
    if (!last) {
      counting.move(drops + 1, 1 - reaches, 0);
    }
    counting.endState();
  }
}
