package dev.azar.sim;

/** A trial threw, which is a bug in its scenario or in the rules. */
public final class TrialFailedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final long trial;

  TrialFailedException(long trial, Throwable cause) {
    super("trial " + trial + " failed: " + cause, cause);
    this.trial = trial;
  }

  /** The trial's number. */
  public long trial() {
    return trial;
  }
}
