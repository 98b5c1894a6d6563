package dev.azar.duel;

import java.util.Arrays;

/** How an unknown ATK or DEF is spread, from samples that are blurred to allow for the stars. */
final class StatCurve {
  /** Chances are out of this. */
  static final int SURE = 256;

  private static final int STEP = 50;
  private static final int BLUR = 400;

  final int mean;
  private final int[] below;
  private final int[] excess;

  StatCurve(int[] samples) {
    mean = Arrays.stream(samples).sum() / samples.length;
    int steps = (Arrays.stream(samples).max().orElseThrow() + BLUR) / STEP + 2;
    below = new int[steps];
    excess = new int[steps];
    for (int step = 0; step < steps; step++) {
      for (int sample : samples) {
        below[step] += Math.max(0, Math.min(2 * BLUR, step * STEP - sample + BLUR));
        excess[step] += Math.max(0, sample - step * STEP);
      }
      below[step] = below[step] * SURE / (2 * BLUR * samples.length);
      excess[step] /= samples.length;
    }
  }

  /** The chance that it is under this stat. */
  int below(int stat) {
    return below[Math.min(stat / STEP, below.length - 1)];
  }

  /** How far it is above this stat on average, where being under it counts as 0. */
  int excess(int stat) {
    return excess[Math.min(stat / STEP, excess.length - 1)];
  }
}
