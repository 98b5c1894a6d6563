package dev.azar.sim.internal.stats;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import dev.azar.sim.Distribution;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Counts whole numbers in fixed bins, so that any two histograms merge exactly. Each number within
 * 255 of zero has its own bin. Beyond that, a bin's width is under 0.8% of its values.
 */
final class Histogram {
  private static final int PRECISION_BITS = 7;
  private static final int BINS_PER_DOUBLING = 1 << PRECISION_BITS;

  /**
   * Bins are ordered by magnitude. Those from zero up are at even indexes, and negative ones are at
   * odd indexes.
   */
  private long[] counts = new long[0];

  /** Adds to the bin that holds a value. */
  void add(long value, long count) {
    int place = value >= 0 ? 2 * binOf(value) : 2 * binOf(~value) + 1;
    reserve(place + 1);
    counts[place] += count;
  }

  /** Returns the bins that hold anything, from the lowest. */
  ImmutableList<Distribution.Bin> bins() {
    return IntStream.range(0, counts.length)
        .filter(place -> counts[place] > 0)
        .mapToObj(this::binAt)
        .sorted(Comparator.comparingLong(Distribution.Bin::from))
        .collect(toImmutableList());
  }

  private Distribution.Bin binAt(int place) {
    long least = leastOf(place / 2);
    long most = leastOf(place / 2 + 1) - 1;
    return place % 2 == 0
        ? new Distribution.Bin(least, most, counts[place])
        : new Distribution.Bin(~most, ~least, counts[place]);
  }

  private void reserve(int places) {
    if (places > counts.length) {
      counts = Arrays.copyOf(counts, places + BINS_PER_DOUBLING);
    }
  }

  private static int binOf(long magnitude) {
    int shift = Math.max(0, 63 - Long.numberOfLeadingZeros(magnitude) - PRECISION_BITS);
    return shift * BINS_PER_DOUBLING + (int) (magnitude >>> shift);
  }

  private static long leastOf(int bin) {
    int shift = Math.max(0, bin / BINS_PER_DOUBLING - 1);
    return (long) (bin - shift * BINS_PER_DOUBLING) << shift;
  }
}
