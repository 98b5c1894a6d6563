package dev.azar.sim;

/** A trial threw, which is a bug in its scenario or in the rules. */
public final class TrialFailedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Job job;
  private final long trial;

  TrialFailedException(Job job, long trial, Throwable cause) {
    super("trial " + trial + " failed: " + cause, cause);
    this.job = job;
    this.trial = trial;
  }

  /** The trial's number. */
  public long trial() {
    return trial;
  }

  /** The job that it was a trial of. */
  public Job job() {
    return job;
  }
}
