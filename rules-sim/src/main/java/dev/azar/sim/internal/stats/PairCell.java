package dev.azar.sim.internal.stats;

/**
 * Adds up the products of a metric's values before and after a change, trial by trial. They give
 * the variance of the difference.
 */
public final class PairCell {
  private final ExactSum sumXx = new ExactSum();
  private final ExactSum sumXy = new ExactSum();
  private final ExactSum sumYx = new ExactSum();
  private final ExactSum sumYy = new ExactSum();
  private long count;
  private long equal;
  private long heldTrial = -1;
  private long heldX;
  private long heldY;

  public void before(long trial, long x, long y) {
    heldTrial = trial;
    heldX = x;
    heldY = y;
  }

  public void after(long trial, long x, long y) {
    if (trial != heldTrial) {
      return;
    }
    count++;
    equal += x == heldX && y == heldY ? 1 : 0;
    sumXx.addProduct(heldX, x);
    sumXy.addProduct(heldX, y);
    sumYx.addProduct(heldY, x);
    sumYy.addProduct(heldY, y);
  }

  public void add(Totals.OfPair other) {
    count += other.n();
    equal += other.equal();
    sumXx.add(other.xx());
    sumXy.add(other.xy());
    sumYx.add(other.yx());
    sumYy.add(other.yy());
  }

  public Totals.OfPair totals() {
    return new Totals.OfPair(
        count, equal, sumXx.value(), sumXy.value(), sumYx.value(), sumYy.value());
  }
}
