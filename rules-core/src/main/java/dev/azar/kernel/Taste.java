package dev.azar.kernel;

/**
 * What a {@link Mcts} wants from a match. It takes every other seat to be {@link #NEUTRAL}.
 *
 * @param risk from -100, cautious, to 100, bold. A sure result midway between the worst and the
 *     best, such as a draw, is as good as a 75% chance of the best at -100, an even chance at 0,
 *     and a 25% chance at 100
 * @param scores from 0, where only winning counts, to 100, where only {@link Game#finalScore} does.
 *     It has no effect on a game without scores
 */
public record Taste(int risk, int scores) {
  /** Plays for the best average score, or for the win where there are no scores. */
  public static final Taste NEUTRAL = new Taste(0, 100);

  /** Checks both ranges. */
  public Taste {
    new Faults().range("risk", risk, -100, 100).range("scores", scores, 0, 100).throwIfAny();
  }
}
