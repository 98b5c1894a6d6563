package dev.azar.kernel;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomDistribution;

/**
 * The steps of a random run, as lists. A failure then shrinks to a short run, which it cannot do
 * when a property draws every step from one seed.
 */
public final class Generated {
  private Generated() {}

  /** Up to this many numbers, each to choose from a list with {@link #pick}. */
  public static Arbitrary<List<Integer>> picks(int most) {
    return upTo(
        most,
        Arbitraries.integers()
            .between(0, (1 << 16) - 1)
            .withDistribution(RandomDistribution.uniform()));
  }

  /** Up to this many values. A long list is as likely as a short one. */
  public static <T> Arbitrary<List<T>> upTo(int most, Arbitrary<T> values) {
    return values
        .list()
        .ofMaxSize(most)
        .withSizeDistribution(RandomDistribution.uniform())
        .withoutEdgeCases();
  }

  /** The option that a pick names. It shrinks towards the first. */
  public static <T> T pick(List<T> options, int pick) {
    return options.get(pick % options.size());
  }
}
