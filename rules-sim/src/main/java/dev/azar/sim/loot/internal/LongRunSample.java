package dev.azar.sim.loot.internal;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.primitives.ImmutableLongArray;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.loot.Drop;
import dev.azar.loot.LootTable;
import dev.azar.loot.Luck;
import dev.azar.loot.Tier;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Samples each tier's share of the pulls in the long run. Pulls that begin with empty counters, or
 * end at a goal, would be biased. So a sample begins at some common setting of the counters and
 * ends when they are all there again, and the long run is nothing but such cycles.
 *
 * <p>A table with many long counters hardly ever repeats itself. There a sample is a stretch of
 * pulls that begins, at random, long after the counters have forgotten their start.
 */
final class LongRunSample {
  private static final Rng.Label LONG_RUN = Rng.label("loot.long-run");

  /** About how many pulls the samples add to a trial. Longer ones are taken in fewer trials. */
  private static final int PULLS_PER_TRIAL = 400;

  private static final int SEARCH_PULLS = 60_000;

  /** A setting that the search meets so often is common enough. */
  private static final int VISITS = 15;

  /** Soft pity that is longer than this has all but certainly dropped by then. */
  private static final int LONGEST_MEMORY = 15_000;

  /** The pulls that each tier took, and whether the cycle was cut short. */
  record Counts(ImmutableLongArray ofTier, long pulls, boolean capped) {}

  private final LootTable table;
  private final List<String> ids;
  private final int[] fullAfter;
  private final int memory;

  /** The counters at which a cycle begins and ends, if some setting is common enough. */
  private final Optional<List<Integer>> home;

  private final int every;

  LongRunSample(LootTable table) {
    this.table = table;
    this.ids = table.pack().tiers().stream().map(Tier::id).toList();
    this.fullAfter = table.pack().tiers().stream().mapToInt(Tier::fullAfter).toArray();
    this.memory = Math.min(LONGEST_MEMORY, Arrays.stream(fullAfter).max().orElse(0) + 1);
    Multiset<List<Integer>> seen = LinkedHashMultiset.create();
    Luck luck = pulled(table.start(Rng.of(0).fork(LONG_RUN)), 40 * memory);
    while (seen.size() < SEARCH_PULLS && seen.add(counters(luck), 1) < VISITS) {
      luck = table.pull(luck).state();
    }
    boolean found = seen.size() < SEARCH_PULLS;
    this.home = found ? Optional.of(counters(luck)) : Optional.empty();
    int length = found ? seen.size() / VISITS : 80 * memory;
    // With powers of two, the two sides of a comparison share trials that take a sample.
    this.every = Integer.highestOneBit(Math.max(1, length / PULLS_PER_TRIAL));
  }

  /** Returns the trial's sample, if it is one that takes a sample. */
  Optional<Counts> take(long trial, Rng seed) {
    if (trial % every != 0) {
      return Optional.empty();
    }
    Rng rng = seed.fork(LONG_RUN);
    return Optional.of(home.isPresent() ? cycle(home.get(), rng) : stretch(rng));
  }

  private Counts cycle(List<Integer> counters, Rng rng) {
    Map<String, Integer> since = new TreeMap<>();
    for (int tier = 0; tier < ids.size(); tier++) {
      since.put(ids.get(tier), counters.get(tier));
    }
    long[] ofTier = new long[ids.size()];
    Luck luck = table.start(rng, since, Map.of());
    // Ending at the first return after a fixed count of pulls still makes whole cycles.
    do {
      luck = count(luck, ofTier);
    } while ((luck.pulls() < 50 || !isAt(counters, luck))
        && luck.pulls() < LootQuestion.MOST_PULLS);
    return new Counts(ImmutableLongArray.copyOf(ofTier), luck.pulls(), !isAt(counters, luck));
  }

  private Counts stretch(Rng rng) {
    long[] ofTier = new long[ids.size()];
    Luck luck = pulled(table.start(rng), rng.draws().between(30 * memory, 50 * memory - 1));
    for (int pull = 0; pull < 40 * memory; pull++) {
      luck = count(luck, ofTier);
    }
    return new Counts(ImmutableLongArray.copyOf(ofTier), 40L * memory, false);
  }

  private Luck count(Luck luck, long[] ofTier) {
    Step.Accepted<Luck, Drop> step = table.pull(luck);
    ofTier[ids.lastIndexOf(step.events().get(0).tier())]++;
    return step.state();
  }

  private Luck pulled(Luck start, int times) {
    Luck luck = start;
    for (int pull = 0; pull < times; pull++) {
      luck = table.pull(luck).state();
    }
    return luck;
  }

  private boolean isAt(List<Integer> counters, Luck luck) {
    for (int tier = 0; tier < fullAfter.length; tier++) {
      if (counter(luck, tier) != counters.get(tier)) {
        return false;
      }
    }
    return true;
  }

  private List<Integer> counters(Luck luck) {
    Integer[] counters = new Integer[fullAfter.length];
    Arrays.setAll(counters, tier -> counter(luck, tier));
    return List.of(counters);
  }

  private int counter(Luck luck, int tier) {
    return (int) Math.min(luck.since(ids.get(tier)), fullAfter[tier]);
  }
}
