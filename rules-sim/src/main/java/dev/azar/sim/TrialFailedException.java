package dev.azar.sim;

/** Reports that a trial threw an exception, which means a bug in its scenario or in the rules. */
public final class TrialFailedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Job job;
  private final long trial;

  TrialFailedException(Job job, long trial, Throwable cause) {
    super("trial " + trial + " failed: " + cause, cause);
    this.job = job;
    this.trial = trial;
  }

  /** Returns the trial's number. */
  public long trial() {
    return trial;
  }

  /** Returns the job that the trial belongs to. */
  public Job job() {
    return job;
  }
}
