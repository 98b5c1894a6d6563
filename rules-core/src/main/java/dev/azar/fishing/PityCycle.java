package dev.azar.fishing;

import java.util.function.LongToDoubleFunction;

/**
 * The chance that something happens at fish k, under a meter that starts everything afresh each
 * time it is emptied: naturally with chance p at each fish, or by force at the T-th in a row.
 *
 * <p>If h(a) is the chance that it happens at fish a of a cycle, the chance y(k) obeys y(k) = h(k)
 * + p Σ h(j &lt; k) + ρ y(k − T), with ρ = (1 − p)^T. Past the first T fish, y's distance from its
 * limit just shrinks by ρ every T fish, so those first values tell all.
 */
final class PityCycle {
  private final int threshold;
  private final double rho;
  private final double limit;

  /**
   * y(k) less the limit, for k below the threshold. That may be millions, so it is the only array.
   */
  private final double[] excess;

  /**
   * Nests a sequence under a meter.
   *
   * @param given for each fish a of a cycle, from 0 to T − 1, the chance if the cycle lasts past
   *     it. The array is taken over, and overwritten.
   */
  PityCycle(double p, double[] given) {
    this.threshold = given.length;
    this.excess = given;
    double lasting = 1;
    double meanCycle = 0;
    double perCycle = 0;
    for (int fish = 0; fish < threshold; fish++) {
      double inCycle = lasting * given[fish];
      excess[fish] = inCycle + p * perCycle;
      perCycle += inCycle;
      meanCycle += lasting;
      lasting *= 1 - p;
    }
    this.rho = lasting;
    this.limit = perCycle / meanCycle;
    for (int fish = 0; fish < threshold; fish++) {
      excess[fish] -= limit;
    }
  }

  /** The chance that fish k is the one that empties the meter. Fish 0 stands for the start. */
  static PityCycle ofMeter(double p, int threshold) {
    double[] start = new double[threshold];
    start[0] = 1;
    return new PityCycle(p, start);
  }

  /** The chance at each fish, in the long run. */
  double limit() {
    return limit;
  }

  /** The chances at fish 0 to {@code length - 1}, with none at fish 0. */
  double[] first(int length) {
    double[] chances = new double[length];
    double fading = 1;
    for (int fish = 1; fish < length; fish++) {
      fading *= fish % threshold == 0 ? rho : 1;
      chances[fish] = limit + fading * excess[fish % threshold];
    }
    return chances;
  }

  /** Returns the function from n to how often it is expected to happen in fish 1 to n. */
  LongToDoubleFunction counts() {
    double[] excessUpTo = excess.clone();
    for (int fish = 1; fish < threshold; fish++) {
      excessUpTo[fish] += excessUpTo[fish - 1];
    }
    return n -> {
      long periods = n / threshold;
      double fading = StrictMath.pow(rho, (double) periods);
      return limit * (double) n
          + excessUpTo[threshold - 1] * (1 - fading) / (1 - rho)
          + fading * excessUpTo[(int) (n % threshold)]
          - excess[0];
    };
  }
}
