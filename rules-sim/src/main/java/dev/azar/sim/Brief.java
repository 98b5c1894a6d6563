package dev.azar.sim;

import java.util.List;

/**
 * A whole trial in one {@code long}. Most trials record a few yeses, noes and small numbers, so
 * that equal trials can merely be counted. Each metric that fits has a field, whose lowest bit says
 * that it was recorded and whose other bits hold its value; the trial's group lies above them all.
 */
final class Brief {
  /** The least value that a mean's field cannot hold. */
  static final int MEANS_BELOW = 1 << 7;

  static final int GROUP_SHIFT = 40;

  /** Takes one value of a brief. */
  interface Reader {
    void read(Metric metric, long value);
  }

  private Brief() {}

  /** The bits for a new metric, above those of the earlier ones; 0 if it gets none. */
  static long fieldAfter(Iterable<Metric> earlier, Metric.Kind kind) {
    long taken = 0;
    for (Metric metric : earlier) {
      taken |= metric.field();
    }
    long bits =
        switch (kind) {
          case RATE -> 0b11;
          case MEAN -> 2 * MEANS_BELOW - 1;
          case RATIO -> 0;
        };
    long field = bits << Long.bitCount(taken);
    return field >>> GROUP_SHIFT == 0 ? field : 0;
  }

  /** A value in its field. */
  static long of(long field, long value) {
    return Long.lowestOneBit(field) * (2 * value + 1);
  }

  static int groupRow(long brief) {
    return (int) (brief >>> GROUP_SHIFT);
  }

  static void read(long brief, List<Metric> metrics, Reader reader) {
    for (Metric metric : metrics) {
      long bits = brief & metric.field();
      if (bits != 0) {
        reader.read(metric, bits >>> (Long.numberOfTrailingZeros(metric.field()) + 1));
      }
    }
  }
}
