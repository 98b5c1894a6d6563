package dev.azar.kernel;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/**
 * Draws numbers from one stream of an {@link Rng}, without bias. The algorithm is SplitMix64, so
 * the sequence is that of {@code new SplittableRandom(key).nextLong()}. It is mutable, so keep it
 * local to one step.
 */
public final class Draws {
  /** Certainty, in parts per million. */
  public static final int MILLION = 1_000_000;

  static final long GAMMA = 0x9E3779B97F4A7C15L;
  private static final long LOW_HALF = 0xFFFFFFFFL;

  private long position;

  Draws(long key) {
    this.position = key;
  }

  /** Returns the next 64 bits. */
  public long nextLong() {
    position += GAMMA;
    return mix(position);
  }

  /** Returns a number from 0 to {@code bound - 1}. The bound must be positive. */
  public int below(int bound) {
    checkArgument(bound > 0, "the bound must be positive, but was %s", bound);
    // Lemire's method: multiply, and redraw the few products that would favour some results.
    long product = (nextLong() >>> 32) * bound;
    if ((product & LOW_HALF) < bound) {
      long unfair = (1L << 32) % bound;
      while ((product & LOW_HALF) < unfair) {
        product = (nextLong() >>> 32) * bound;
      }
    }
    return (int) (product >>> 32);
  }

  /**
   * Returns a number from {@code least} to {@code most}, both included. That range must hold from 1
   * to 2^31 - 1 numbers.
   */
  public int between(int least, int most) {
    return least + below(Math.toIntExact((long) most - least + 1));
  }

  /** Returns true with this chance in a hundred. It uses up a draw even at 0 and at 100. */
  public boolean percent(int chance) {
    return below(100) < chance;
  }

  /** Returns true with this chance in a million. It uses up a draw even at 0 and at a million. */
  public boolean ppm(int chance) {
    return below(MILLION) < chance;
  }

  /** Returns one of the choices, each with the same chance. The list must not be empty. */
  public <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  /** Returns the items in a random order. Every order is equally likely. */
  public <T> ImmutableList<T> shuffled(Collection<T> items) {
    List<T> order = new ArrayList<>(items);
    for (int last = order.size() - 1; last > 0; last--) {
      Collections.swap(order, last, below(last + 1));
    }
    return ImmutableList.copyOf(order);
  }

  static long mix(long bits) {
    long mixed = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 31);
  }
}
