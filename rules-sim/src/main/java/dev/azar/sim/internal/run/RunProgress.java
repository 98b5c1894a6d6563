package dev.azar.sim.internal.run;

import dev.azar.sim.Budget;

/** Remembers how far a lab's runs have come. By default it remembers nothing. */
public interface RunProgress {
  RunProgress NONE = new RunProgress() {};

  /** Whether its runs began with their cycles in list order, and so must go on in it. */
  default boolean keepsListOrder() {
    return false;
  }

  /** Starts the next run, and puts in its empty worker what was done of it before. */
  default void begin(Workload workload, Budget budget, Workload.Worker worker) {}

  /** Whether the run should pause to be noted. Any thread may ask. */
  default boolean isDue() {
    return false;
  }

  /** Notes how far the current run has come. */
  default void note(Workload.Worker worker) {}

  /** Makes what was noted last. */
  default void save() {}
}
