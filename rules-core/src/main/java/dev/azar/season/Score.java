package dev.azar.season;

import java.util.Comparator;

/**
 * A player's value on one board: a row of the host's database. Scores sort best first: the higher
 * value, then whoever got there first, then the lower id.
 *
 * @param reachedAt when the player reached it, in milliseconds since 1970
 */
public record Score(String player, long value, long reachedAt) implements Comparable<Score> {
  private static final Comparator<Score> BEST_FIRST =
      Comparator.comparingLong(Score::value)
          .reversed()
          .thenComparingLong(Score::reachedAt)
          .thenComparing(Score::player);

  /** The one to keep of two rows of a player, so that writes may come twice and in any order. */
  public Score best(Score other) {
    return compareTo(other) <= 0 ? this : other;
  }

  @Override
  public int compareTo(Score other) {
    return BEST_FIRST.compare(this, other);
  }
}
