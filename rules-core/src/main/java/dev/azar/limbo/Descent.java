package dev.azar.limbo;

import java.util.Comparator;

/**
 * How far a run got. The natural order is the leaderboard's: circle, nodes, wins, then the more
 * recent. The name and the epitaph are those of the run's Echo.
 */
public record Descent(long run, int circle, int nodes, int wins, long seconds, long diedAtMillis)
    implements Comparable<Descent> {
  private static final Comparator<Descent> BEST_FIRST =
      Comparator.comparingInt(Descent::circle)
          .thenComparingInt(Descent::nodes)
          .thenComparingInt(Descent::wins)
          .thenComparingLong(Descent::diedAtMillis)
          .thenComparingLong(Descent::run)
          .reversed();

  @Override
  public int compareTo(Descent other) {
    return BEST_FIRST.compare(this, other);
  }
}
