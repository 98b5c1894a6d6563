package dev.azar.sim.internal.report;

import com.google.common.math.LongMath;
import dev.azar.sim.Distribution;
import dev.azar.sim.text.Figures;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The bars of a histogram chart, which are equally wide and span one or more distributions. No bar
 * splits a bin, so their counts are exact.
 *
 * @param start where the first bar would begin, were it not cut short at {@code least}
 */
record Bars(long least, long most, long start, long width) {
  static boolean isWorthDrawing(Distribution spread) {
    return spread.bins().size() > 1;
  }

  static Bars spanning(Collection<Distribution> spreads, int mostBars) {
    long least = spreads.stream().mapToLong(spread -> spread.least().value()).min().orElseThrow();
    long most = spreads.stream().mapToLong(spread -> spread.most().value()).max().orElseThrow();
    // Bins are powers of two wide, and begin at multiples of their width.
    long bin =
        spreads.stream()
            .flatMap(spread -> spread.bins().stream())
            .mapToLong(each -> each.to() - each.from() + 1)
            .max()
            .orElseThrow();
    long start = Math.floorDiv(least, bin) * bin;
    long width = Long.divideUnsigned(most - start, mostBars) + 1;
    return new Bars(least, most, start, LongMath.divide(width, bin, RoundingMode.CEILING) * bin);
  }

  List<String> labels() {
    return IntStream.rangeClosed(0, barOf(most)).mapToObj(this::label).toList();
  }

  /** Returns each bar's share of the trials. */
  List<Double> shares(Distribution spread) {
    long[] counts = new long[barOf(most) + 1];
    spread.bins().forEach(bin -> counts[barOf(bin.from())] += bin.count());
    double trials = (double) Arrays.stream(counts).sum();
    return Arrays.stream(counts).mapToObj(count -> count / trials).toList();
  }

  private int barOf(long value) {
    return (int) Long.divideUnsigned(value - start, width);
  }

  private String label(int bar) {
    long from = Math.max(least, start + bar * width);
    long to = bar == barOf(most) ? most : start + (bar + 1) * width - 1;
    return Figures.count(from) + (to == from ? "" : " to " + Figures.count(to));
  }
}
