package dev.azar.sim.internal.run;

import com.google.common.collect.ImmutableList;
import dev.azar.sim.TrialFailedException;
import dev.azar.sim.internal.stats.CellLayout;
import dev.azar.sim.internal.stats.Totals;
import java.io.Serializable;

/** The trials that an engine runs: those of one experiment, or of two on the same seeds. */
public interface Workload {
  /** Runs trials on one thread and keeps their totals, which add up to the same in any order. */
  interface Worker {
    /** Runs the trials from {@code first}, up to but not including {@code end}. */
    void run(long first, long end);

    void add(Totals totals);

    Totals totals();
  }

  /** Opens an {@link Workload#archive} on another machine. */
  interface Opener extends Serializable {
    Workload open(byte[] archive);
  }

  Worker newWorker();

  /** Returns the metrics and groups of each experiment. */
  ImmutableList<CellLayout> layouts();

  /** Returns whether its cycles keep the order of their lists. */
  boolean isInListOrder();

  /** Returns the jobs and all their files, for a machine that cannot read those files. */
  byte[] archive();

  TrialFailedException failure(long trial, Throwable cause);
}
