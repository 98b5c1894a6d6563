package dev.azar.sim;

/**
 * What caps leave unknown about an {@link Estimate}. A trial that stopped at a cap counts with what
 * it had reached, so the estimate of its metric is only a bound.
 *
 * @param trials how many trials stopped at a cap; for a difference, those of both sides together
 * @param below how far the caps may have raised the estimate. Only a difference can have this.
 * @param above how far the caps may have lowered it, which is infinite for all but a rate
 * @see Recorder#capped
 */
public record Capped(long trials, double below, double above) {
  /** Means that no trial stopped at a cap. */
  public static final Capped NONE = new Capped(0, 0, 0);

  /** Returns whether any trial stopped at a cap. */
  public boolean any() {
    return trials > 0;
  }
}
