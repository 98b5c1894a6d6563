package dev.azar.sim.internal.stats;

import com.google.common.collect.ImmutableSortedMap;
import dev.azar.sim.Distribution;
import dev.azar.sim.Metric;
import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalLong;

/** The exact totals of one metric in one row. Merging gives the same totals in any order. */
public final class Cell {
  private final Metric.Kind kind;
  private final ExactSum sumX = new ExactSum();
  private final ExactSum sumY = new ExactSum();
  private final ExactSum sumXx = new ExactSum();
  private final ExactSum sumXy = new ExactSum();
  private final ExactSum sumYy = new ExactSum();
  private final Histogram histogram = new Histogram();
  private long count;
  private long capped;
  private long least = Long.MAX_VALUE;
  private long leastTrial = Long.MAX_VALUE;
  private long most = Long.MIN_VALUE;
  private long mostTrial = Long.MAX_VALUE;

  public Cell(Metric.Kind kind) {
    this.kind = kind;
  }

  /** Adds one trial's numerator x and denominator y. If it was capped, x is a lower bound. */
  public void add(long trial, long x, long y, boolean wasCapped) {
    noteLeast(x, trial);
    noteMost(x, trial);
    count++;
    capped += wasCapped ? 1 : 0;
    sumX.add(x);
    if (kind == Metric.Kind.MEAN) {
      sumXx.addProduct(x, x);
      histogram.add(x, 1);
    } else if (kind == Metric.Kind.RATIO) {
      sumXx.addProduct(x, x);
      sumY.add(y);
      sumXy.addProduct(x, y);
      sumYy.addProduct(y, y);
    }
  }

  public void add(Totals.OfCell other) {
    count += other.n();
    capped += other.capped().orElse(0);
    sumX.add(other.x());
    sumY.add(other.y());
    sumXx.add(other.xx());
    sumXy.add(other.xy());
    sumYy.add(other.yy());
    other.bins().forEach(histogram::add);
    noteLeast(other.least().value(), other.least().trial());
    noteMost(other.most().value(), other.most().trial());
  }

  public Totals.OfCell totals() {
    ImmutableSortedMap.Builder<Long, Long> bins = ImmutableSortedMap.naturalOrder();
    for (Distribution.Bin bin : histogram.bins()) {
      bins.put(bin.from(), bin.count());
    }
    return new Totals.OfCell(
        count,
        sumX.value(),
        sumY.value(),
        sumXx.value(),
        sumXy.value(),
        sumYy.value(),
        new Distribution.Extreme(least, leastTrial),
        new Distribution.Extreme(most, mostTrial),
        bins.buildOrThrow(),
        capped == 0 ? OptionalLong.empty() : OptionalLong.of(capped));
  }

  public boolean isEmpty() {
    return count == 0;
  }

  /** Returns how many trials recorded the metric. */
  public long count() {
    return count;
  }

  long capped() {
    return capped;
  }

  long least() {
    return least;
  }

  long most() {
    return most;
  }

  public Moments moments() {
    BigInteger n = BigInteger.valueOf(count);
    BigInteger x = sumX.value();
    return switch (kind) {
      case RATE -> new Moments(count, x, n, x, x, n);
      case MEAN -> new Moments(count, x, n, sumXx.value(), x, n);
      case RATIO ->
          new Moments(count, x, sumY.value(), sumXx.value(), sumXy.value(), sumYy.value());
    };
  }

  public Optional<Distribution> distribution() {
    return kind == Metric.Kind.MEAN && count > 0
        ? Optional.of(
            new Distribution(
                new Distribution.Extreme(least, leastTrial),
                new Distribution.Extreme(most, mostTrial),
                histogram.bins()))
        : Optional.empty();
  }

  public OptionalLong firstYes() {
    return kind == Metric.Kind.RATE && most == 1
        ? OptionalLong.of(mostTrial)
        : OptionalLong.empty();
  }

  private void noteLeast(long value, long trial) {
    if (value < least || (trial < leastTrial && value == least)) {
      least = value;
      leastTrial = trial;
    }
  }

  private void noteMost(long value, long trial) {
    if (value > most || (trial < mostTrial && value == most)) {
      most = value;
      mostTrial = trial;
    }
  }
}
