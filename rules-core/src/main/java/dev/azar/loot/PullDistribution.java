package dev.azar.loot;

import com.google.common.collect.ImmutableSortedMap;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Carries the chance of every pair of counters and progress forward, one pull at a time. */
final class PullDistribution {
  /** The work ends once less than this chance is unfinished, which no printed digit shows. */
  static final double NEGLIGIBLE = 1e-14;

  /** A smaller chance is not carried on, since it cannot change a sum of doubles. */
  static final double NOTHING = 1e-30;

  /** Rounding must not make a chance that equals a level fall just short of it. */
  private static final double TIE = 1e-12;

  private static final int MOST_POINTS = 256;

  private final Chain counters;
  private final int start;
  private final int tier;
  private final DropsNeeded needed;

  /** The counters' states that a drop of the tier can lead to. */
  private final int[] afterDrop;

  private final double[] dropped;

  /** The chance of each state, by progress and then by counters. */
  private double[][] now;

  private double[][] next;

  /** The sum of each row of {@link #now}. */
  private double[] ofProgress;

  private double done;
  private long work;

  PullDistribution(CounterChain chain, int tier, DropsNeeded needed) {
    Chain counters = chain.chain();
    this.counters = counters;
    this.start = chain.start();
    this.tier = tier;
    this.needed = needed;
    this.afterDrop =
        IntStream.range(0, counters.moves())
            .filter(move -> counters.label[move] == tier)
            .map(move -> counters.to[move])
            .distinct()
            .toArray();
    this.dropped = new double[counters.states()];
    this.now = new double[needed.chain().states()][counters.states()];
    this.next = new double[needed.chain().states()][counters.states()];
    this.ofProgress = new double[needed.chain().states()];
    now[0][start] = 1;
    ofProgress[0] = 1;
  }

  /** Follows every player to the goal, unless that takes more moves than these. */
  Optional<LootForecast> forecast(long within, long mostMoves) {
    double[] levels = {0.5, 0.9, 0.99, 0.999};
    long[] quantiles = new long[levels.length];
    int level = 0;
    TreeMap<Long, Double> curve = new TreeMap<>();
    long spacing = 1;
    double mean = 0;
    double reached = 0;
    double unfinished = 1;
    for (long pulls = 1; unfinished >= NEGLIGIBLE; pulls++) {
      if (work > mostMoves) {
        return Optional.empty();
      }
      mean += unfinished;
      unfinished = pull();
      double chance = unfinished < NEGLIGIBLE ? 1 : Math.min(1, done);
      if (pulls <= within) {
        reached = chance;
      }
      // The points lie just below multiples of the spacing, where a simulation's bins end too.
      if (level < levels.length && (pulls + 1) % spacing == 0) {
        curve.put(pulls, chance);
        if (curve.size() == MOST_POINTS) {
          long wider = spacing * 2;
          curve.keySet().removeIf(count -> (count + 1) % wider != 0);
          spacing = wider;
        }
      }
      while (level < levels.length && chance >= levels[level] - TIE) {
        quantiles[level++] = pulls;
      }
    }
    OptionalLong max =
        needed.most().isPresent()
            ? counters.longestWait(start, tier, needed.most().getAsLong())
            : OptionalLong.empty();
    return Optional.of(
        new LootForecast(
            mean,
            quantiles[0],
            quantiles[1],
            quantiles[2],
            max,
            reached,
            ImmutableSortedMap.copyOfSorted(curve)));
  }

  /** Makes one pull, and returns the chance of still not being done. */
  private double pull() {
    double[] arriving = new double[ofProgress.length];
    for (int progress = 0; progress < ofProgress.length; progress++) {
      if (ofProgress[progress] >= NOTHING) {
        arriving[progress] += advanceCounters(now[progress], next[progress]);
        advanceGoal(progress, arriving);
      }
      if (ofProgress[progress] > 0) {
        Arrays.fill(now[progress], 0);
      }
    }
    double[][] spare = now;
    now = next;
    next = spare;
    ofProgress = arriving;
    work += arriving.length + 10;
    double unfinished = 0;
    for (double chance : arriving) {
      unfinished += chance;
    }
    return unfinished;
  }

  /** Sets aside the pulls that drop the goal's tier, and returns the chance of the others. */
  private double advanceCounters(double[] from, double[] to) {
    double others = 0;
    for (int state = 0; state < from.length; state++) {
      if (from[state] < NOTHING) {
        continue;
      }
      for (int move = counters.first[state]; move < counters.first[state + 1]; move++) {
        double chance = from[state] * counters.chance[move];
        if (counters.label[move] == tier) {
          dropped[counters.to[move]] += chance;
        } else {
          to[counters.to[move]] += chance;
          others += chance;
        }
      }
    }
    work += counters.moves();
    return others;
  }

  private void advanceGoal(int progress, double[] arriving) {
    Chain goal = needed.chain();
    for (int state : afterDrop) {
      for (int move = goal.first[progress]; move < goal.first[progress + 1]; move++) {
        double chance = dropped[state] * goal.chance[move];
        if (goal.label[move] == GoalChain.REACHED) {
          done += chance;
        } else {
          next[goal.to[move]][state] += chance;
          arriving[goal.to[move]] += chance;
        }
      }
      dropped[state] = 0;
    }
    work += (long) afterDrop.length * (goal.first[progress + 1] - goal.first[progress]);
  }
}
