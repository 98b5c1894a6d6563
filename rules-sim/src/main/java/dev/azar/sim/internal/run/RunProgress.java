package dev.azar.sim.internal.run;

import dev.azar.sim.Budget;

/** Remembers how far a lab's runs have come. By default it remembers nothing. */
public interface RunProgress {
  RunProgress NONE = new RunProgress() {};

  /** Returns whether its runs began with their cycles in list order, and so must go on in it. */
  default boolean keepsListOrder() {
    return false;
  }

  /** Starts the next run, and adds any totals that were saved for it to its empty worker. */
  default void begin(Workload workload, Budget budget, Workload.Worker worker) {}

  /** Returns whether the run should pause so that its progress can be noted. Any thread may ask. */
  default boolean isDue() {
    return false;
  }

  /** Notes how far the current run has come. */
  default void note(Workload.Worker worker) {}

  /** Writes the progress that has been noted, so that it outlives the program. */
  default void save() {}
}
