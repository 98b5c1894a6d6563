package dev.azar.sim;

import dev.azar.kernel.Rng;

/** Plays one repetition of a scenario. All threads share one instance, so it must keep no state. */
@FunctionalInterface
public interface Trial {
  /**
   * Plays the trial and records what it measured.
   *
   * @param number from 0. To pick from a list by it, use a {@link Cycle}.
   * @param seed the run's seed, forked by that number; the only source of chance
   */
  void run(long number, Rng seed, Recorder out);
}
