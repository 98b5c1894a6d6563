package dev.azar.fishing;

import dev.azar.kernel.Draws;
import java.util.stream.IntStream;

/** One species at one island, compiled: its sizes, and what each pays. */
final class SpeciesSizes {
  /** How many sizes a species comes in. */
  static final int SIZES = 1000;

  private static final int FRACTION_BITS = 32;

  private final Species species;
  private final int minGrams;
  private final long range;
  private final int[] curve;
  private final long coinsPerGram;

  /** With a {@link #curve}, and what a fish of the mean size is to pay. */
  SpeciesSizes(Species species, int[] curve, double meanCoins) {
    this.species = species;
    this.minGrams = species.minGrams();
    this.range = (long) species.maxGrams() - minGrams;
    this.curve = curve;
    long totalGrams = 0;
    for (int size = 0; size < SIZES; size++) {
      totalGrams += grams(size);
    }
    this.coinsPerGram = Math.round(meanCoins * SIZES / (double) totalGrams * (1L << FRACTION_BITS));
  }

  /** How far up its range each size lies, in parts per million. */
  static int[] curve(int skew) {
    return IntStream.range(0, SIZES)
        .map(size -> (int) Math.round(StrictMath.pow(size / (SIZES - 1.0), skew) * Draws.MILLION))
        .toArray();
  }

  Species species() {
    return species;
  }

  int grams(int size) {
    return minGrams + (int) (range * curve[size] / Draws.MILLION);
  }

  /** Before mutation: in proportion to size, to the nearest coin. */
  long coins(int grams) {
    return (grams * coinsPerGram + (1L << (FRACTION_BITS - 1))) >> FRACTION_BITS;
  }
}
