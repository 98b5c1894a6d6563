package dev.azar.data.testkit;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;

/** The random choices that lead to a state, one for each step. */
final class Choices {
  private static final int CHOICES = 1 << 16;

  private Choices() {}

  /**
   * Lists of any length up to the most, each as likely, where jqwik's own lists are mostly short.
   * The length is drawn apart, and a 0 stands for no choice, so that shrinking can drop any step.
   */
  static Arbitrary<List<Integer>> upTo(int maxSteps) {
    checkArgument(maxSteps >= 0, "maxSteps must be 0 or more, but is %s", maxSteps);
    return Combinators.combine(uniformUpTo(maxSteps), uniformUpTo(CHOICES).list().ofSize(maxSteps))
        .as(
            (length, drawn) ->
                drawn.stream().limit(length).filter(one -> one > 0).map(one -> one - 1).toList());
  }

  private static Arbitrary<Integer> uniformUpTo(int most) {
    return Arbitraries.integers().between(0, most).withDistribution(RandomDistribution.uniform());
  }
}
