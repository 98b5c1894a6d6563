package dev.azar.bench;

import static java.util.Objects.requireNonNull;

import com.google.common.math.Quantiles;
import java.time.Duration;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Ways to do the same work, timed in short turns and compared round by round. A shared machine
 * drifts by more between two JMH runs than close rivals differ.
 */
final class Race {
  private static final int WARM_UP_ROUNDS = 15;
  private static final int ROUNDS = 61;

  private final List<Supplier<?>> entrants;

  /** Units of work a second, by entrant and round. */
  private final double[][] speeds;

  /** Runs the race. Each call of an entrant does so many units of work, and returns its result. */
  Race(long units, List<Supplier<?>> entrants) {
    this(units, Duration.ZERO, entrants);
  }

  /** Runs it after a longer warm-up, for work that has much code to compile. */
  Race(long units, Duration warmUp, List<Supplier<?>> entrants) {
    long warmAt = System.nanoTime() + warmUp.toNanos();
    while (System.nanoTime() - warmAt < 0) {
      entrants.forEach(entrant -> requireNonNull(entrant.get()));
    }
    this.entrants = entrants;
    this.speeds = new double[entrants.size()][ROUNDS];
    for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
      for (int turn = 0; turn < entrants.size(); turn++) {
        int entrant = Math.floorMod(round + turn, entrants.size());
        long started = System.nanoTime();
        requireNonNull(entrants.get(entrant).get());
        speeds[entrant][Math.max(round, 0)] = (double) units * 1e9 / (System.nanoTime() - started);
      }
    }
  }

  /** The median of an entrant's units a second. */
  double speed(Supplier<?> entrant) {
    return median(round -> speed(entrant, round));
  }

  /** The median, over the rounds, of how many times as fast as the other the first was. */
  double ratio(Supplier<?> first, Supplier<?> other) {
    return median(round -> speed(first, round) / speed(other, round));
  }

  private double speed(Supplier<?> entrant, int round) {
    return speeds[entrants.indexOf(entrant)][round];
  }

  private static double median(IntToDoubleFunction ofRound) {
    return Quantiles.median().compute(IntStream.range(0, ROUNDS).mapToDouble(ofRound).toArray());
  }
}
