package dev.azar.limbo;

import dev.azar.kernel.Rng;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One draw of an Echo. Each candidate scores (thanks + 1) × its own roll, and the highest score
 * wins, then the oldest Echo. A roll depends only on the Echo's id, so their order never matters.
 */
final class EchoDraw {
  /** The order in which Echoes would win if each had the highest roll. */
  static final Comparator<Echo> FAVOURITES_FIRST =
      (one, other) ->
          one.thanks() != other.thanks()
              ? Integer.compare(other.thanks(), one.thanks())
              : compareAges(one, other);

  private final int highestRoll;
  private final Predicate<Echo> isCandidate;
  private final Rng rng;
  private @Nullable Echo best;
  private long bestScore;

  EchoDraw(int highestRoll, Predicate<Echo> isCandidate, Rng rng) {
    this.highestRoll = highestRoll;
    this.isCandidate = isCandidate;
    this.rng = rng;
  }

  void consider(Echo echo) {
    int roll = rng.fork(echo.id()).draws().below(highestRoll + 1);
    if (leads(echo, roll) && isCandidate.test(echo)) {
      best = echo;
      bestScore = score(echo, roll);
    }
  }

  /**
   * Considers Echoes that come in the order of {@link #FAVOURITES_FIRST}, and stops at the first
   * that even the highest roll would not put in the lead. That happens at the latest after a
   * candidate gets the highest roll, so a draw's work does not grow with the number of Echoes.
   */
  void considerRanked(Iterable<Echo> favouritesFirst) {
    for (Echo echo : favouritesFirst) {
      if (!leads(echo, highestRoll)) {
        return;
      }
      consider(echo);
    }
  }

  Optional<Echo> winner() {
    return Optional.ofNullable(best);
  }

  private boolean leads(Echo echo, int roll) {
    long score = score(echo, roll);
    return best == null || score > bestScore || (score == bestScore && compareAges(echo, best) < 0);
  }

  /** The older comes first. */
  private static int compareAges(Echo one, Echo other) {
    return one.diedAtMillis() != other.diedAtMillis()
        ? Long.compare(one.diedAtMillis(), other.diedAtMillis())
        : Long.compare(one.id(), other.id());
  }

  private static long score(Echo echo, int roll) {
    return (echo.thanks() + 1L) * roll;
  }
}
