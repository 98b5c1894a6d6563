package dev.azar.loot;

import static dev.azar.kernel.Draws.MILLION;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;

/**
 * The pity counters of the best tiers, as a chain with a move for each pull. A move's label is the
 * tier that dropped. No tier affects a better one, so those below the lowest of interest share one
 * label and need no counters.
 */
final class CounterChain {
  /** The limit on the product of the counters' lengths. */
  private static final int MOST_STATES = 500_000;

  /** The long run is found once a sweep moves less than this much of the chance. */
  private static final double SETTLED = 1e-13;

  private final LootTable table;

  /** The counters are the digits of one code, with the best tier's first. */
  private final int[] lengths;

  private final int[] placeValues;

  /** The code of each state that can arise, in rising order. */
  private final int[] codes;

  private final int start;
  private final Chain chain;

  /** Returns the chain of the tiers down to this one, unless it has too many states. */
  static Optional<CounterChain> downTo(int lowest, LootTable table, Luck from) {
    int[] lengths = new int[lowest + 1];
    long states = 1;
    for (int tier = 0; tier <= lowest; tier++) {
      lengths[tier] = table.tier(tier).tier().fullAfter() + 1;
      states *= lengths[tier];
      if (states > MOST_STATES) {
        return Optional.empty();
      }
    }
    return Optional.of(new CounterChain(table, lengths, (int) states, from));
  }

  private CounterChain(LootTable table, int[] lengths, int allCodes, Luck from) {
    this.table = table;
    this.lengths = lengths;
    this.placeValues = new int[lengths.length];
    int firstCode = 0;
    for (int tier = 0; tier < lengths.length; tier++) {
      placeValues[tier] = (tier == 0 ? allCodes : placeValues[tier - 1]) / lengths[tier];
      long since = from.since(table.tier(tier).id());
      firstCode += placeValues[tier] * (int) Math.min(since, lengths[tier] - 1);
    }
    this.codes = reachable(firstCode, allCodes);
    int[] stateOf = new int[allCodes];
    for (int state = 0; state < codes.length; state++) {
      stateOf[codes[state]] = state;
    }
    this.start = stateOf[firstCode];
    Chain.Builder moves = new Chain.Builder();
    for (int code : codes) {
      int[] shares = shares(code);
      for (int tier = 0; tier < shares.length; tier++) {
        if (shares[tier] > 0) {
          moves.move(stateOf[after(code, tier)], shares[tier] / (double) MILLION, tier);
        }
      }
      moves.endState();
    }
    this.chain = moves.build();
  }

  private int[] reachable(int firstCode, int allCodes) {
    BitSet seen = new BitSet(allCodes);
    int[] queue = new int[allCodes];
    int found = 0;
    queue[found++] = firstCode;
    seen.set(firstCode);
    for (int next = 0; next < found; next++) {
      int[] shares = shares(queue[next]);
      for (int tier = 0; tier < shares.length; tier++) {
        int code = after(queue[next], tier);
        if (shares[tier] > 0 && !seen.get(code)) {
          seen.set(code);
          queue[found++] = code;
        }
      }
    }
    return seen.stream().toArray();
  }

  private int counter(int code, int tier) {
    return code / placeValues[tier] % lengths[tier];
  }

  /** Returns the share of each tier of the chain, and then that of all the lower ones. */
  private int[] shares(int code) {
    int tiers = lengths.length;
    int[] shares = Arrays.copyOf(table.shares(t -> t < tiers ? counter(code, t) : 0), tiers + 1);
    shares[tiers] = MILLION;
    for (int tier = 0; tier < tiers; tier++) {
      shares[tiers] -= shares[tier];
    }
    return shares;
  }

  private int after(int code, int dropped) {
    int next = 0;
    for (int tier = 0; tier < lengths.length; tier++) {
      if (!table.empties(dropped, tier)) {
        next += placeValues[tier] * Math.min(counter(code, tier) + 1, lengths[tier] - 1);
      }
    }
    return next;
  }

  Chain chain() {
    return chain;
  }

  int start() {
    return start;
  }

  /**
   * Returns each label's share of the pulls in the long run, unless that takes more moves than
   * these.
   *
   * <p>One sweep carries the chance through a whole cycle of the first counter, whose length no
   * other counter affects. Sweeps settle far sooner than single pulls do.
   */
  Optional<double[]> longRun(long mostMoves) {
    int cycleValue = Arrays.stream(placeValues).filter(this::movesACounter).findFirst().orElse(1);
    int[] level = Arrays.stream(codes).map(code -> code / cycleValue).toArray();
    double[] entering = new double[codes.length];
    entering[start] = 1;
    for (long work = 0; work < mostMoves; work += chain.moves() + 20) {
      double[] now = entering.clone();
      double[] leaving = new double[codes.length];
      double[] drops = new double[lengths.length + 1];
      for (int state = 0; state < codes.length; state++) {
        for (int move = chain.first[state]; move < chain.first[state + 1]; move++) {
          double chance = now[state] * chain.chance[move];
          int to = chain.to[move];
          drops[chain.label[move]] += chance;
          (level[to] > level[state] ? now : leaving)[to] += chance;
        }
      }
      double moved = 0;
      for (int state = 0; state < codes.length; state++) {
        moved += Math.abs(leaving[state] - entering[state]);
        // Going only halfway keeps a table with no chance in it from circling for ever.
        entering[state] = (entering[state] + leaving[state]) / 2;
      }
      if (moved < SETTLED) {
        double pulls = Arrays.stream(drops).sum();
        // What is left of a tier that has stopped dropping is only the error of settling.
        return Optional.of(
            Arrays.stream(drops).map(count -> count < 10 * SETTLED ? 0 : count / pulls).toArray());
      }
    }
    return Optional.empty();
  }

  /** The tiers above the first one with pity have the place value of the whole code. */
  private boolean movesACounter(int placeValue) {
    return placeValue < placeValues[0] * lengths[0];
  }
}
