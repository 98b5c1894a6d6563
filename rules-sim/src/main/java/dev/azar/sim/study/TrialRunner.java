package dev.azar.sim.study;

import dev.azar.sim.Budget;
import dev.azar.sim.Experiment;
import dev.azar.sim.Lab;
import dev.azar.sim.Result;

/** Makes the runs of a study. Implement it to show progress, as the command line does. */
public interface TrialRunner {
  /** Runs the trials in a lab, and shows no progress. */
  static TrialRunner on(Lab lab) {
    return new TrialRunner() {
      @Override
      public Result run(String task, Experiment experiment, Budget budget) {
        return lab.run(experiment, budget, done -> {});
      }

      @Override
      public boolean isStopped() {
        return lab.isStopped();
      }
    };
  }

  /** Makes one run. The task names it in a few words, such as {@code 3 of 10}. */
  Result run(String task, Experiment experiment, Budget budget);

  /** Returns whether the work was interrupted, so that the study should return what it has. */
  boolean isStopped();
}
