package dev.azar.kernel.internal;

import static com.google.common.base.Preconditions.checkState;

import dev.azar.kernel.Mcts;
import dev.azar.kernel.Outcome;
import dev.azar.kernel.Seat;
import dev.azar.kernel.Taste;
import dev.azar.kernel.Turn;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Says what the end of a simulation is worth to a seat. It learns the range of the results as it
 * goes, so that scores of any size are explored alike.
 */
final class Appraiser<S> {
  private static final double DRAW = 0.5;

  /** With nobody else playing, no winner means a loss, though not yet another seat's win. */
  private static final double LOST_ALONE = 0.001;

  private final SearchSettings<S, ?, ?> settings;
  private double lowest = Double.POSITIVE_INFINITY;
  private double highest = Double.NEGATIVE_INFINITY;
  private boolean scored;

  Appraiser(SearchSettings<S, ?, ?> settings) {
    this.settings = settings;
  }

  /** The width of the range of results; 1 until two differ. */
  double span() {
    return highest > lowest ? highest - lowest : 1;
  }

  /** Whether it has met a score. Scores have no known top, so the range may yet be too narrow. */
  boolean hasMetScores() {
    return scored;
  }

  /** What a playout counts for if it never ended and nothing valued it. */
  double middle() {
    return highest >= lowest ? (lowest + highest) / 2 : DRAW;
  }

  /**
   * The worth to a seat with this taste, or NaN if it is unknown.
   *
   * @param solo whether no seat but the first has been seen to act
   */
  double worth(S state, Turn turn, Seat seat, Taste taste, boolean solo) {
    if (!(turn instanceof Turn.Over over)) {
      Optional<Mcts.Value<S>> value = settings.value();
      if (value.isEmpty()) {
        return Double.NaN;
      }
      double guess = value.get().of(state, seat);
      checkState(Double.isFinite(guess), "the value of an unfinished state must be finite");
      return withRisk(noted(guess), taste);
    }
    double won = won(over.outcome(), seat, solo);
    OptionalLong score = settings.game().finalScore(state, seat);
    if (score.isEmpty()) {
      lowest = Math.min(lowest, 0);
      highest = Math.max(highest, 1);
      return withRisk(won, taste);
    }
    scored = true;
    double points = noted((double) score.getAsLong());
    double wonInPoints = lowest + won * span();
    return withRisk(points + (wonInPoints - points) * (100 - taste.scores()) / 100, taste);
  }

  private static double won(Outcome outcome, Seat seat, boolean solo) {
    if (outcome.winners().isEmpty()) {
      return solo ? LOST_ALONE : DRAW;
    }
    return outcome.wonBy(seat) ? 1 : 0;
  }

  private double noted(double result) {
    lowest = Math.min(lowest, result);
    highest = Math.max(highest, result);
    return result;
  }

  /** Bends the scale between its ends: the bold think less of a middling result. */
  private double withRisk(double result, Taste taste) {
    if (taste.risk() == 0) {
      return result;
    }
    double share = (result - lowest) / span();
    return result - span() * share * (1 - share) * taste.risk() / 100;
  }
}
