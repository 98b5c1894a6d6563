package dev.azar.live;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.OptionalLong;

/**
 * How long a seat may think. With both limits, the one that runs out first counts. Each time is in
 * milliseconds, and is at most a year.
 *
 * @param decisionMillis the limit for each action
 * @param playerMillis each seat's time for the whole match
 * @param incrementMillis what a seat's time grows by when it completes a turn
 */
public record TimeControl(
    OptionalLong decisionMillis, OptionalLong playerMillis, long incrementMillis) {
  /** No limit at all. */
  public static final TimeControl NONE =
      new TimeControl(OptionalLong.empty(), OptionalLong.empty(), 0);

  private static final long A_YEAR = 365L * 24 * 60 * 60 * 1000;

  /** Checks the ranges. */
  public TimeControl {
    decisionMillis.ifPresent(millis -> checkSpan("the time for a decision", millis, 1));
    playerMillis.ifPresent(millis -> checkSpan("a player's time", millis, 1));
    checkSpan("the increment", incrementMillis, 0);
    checkArgument(
        incrementMillis == 0 || playerMillis.isPresent(),
        "an increment needs a time for each player to add to");
  }

  /** Returns a limit for each action. */
  public static TimeControl perDecision(long millis) {
    return new TimeControl(OptionalLong.of(millis), OptionalLong.empty(), 0);
  }

  /** Returns a chess clock. */
  public static TimeControl perPlayer(long millis, long incrementMillis) {
    return new TimeControl(OptionalLong.empty(), OptionalLong.of(millis), incrementMillis);
  }

  /** Returns a seat's clock before the match: full, and stopped. */
  public SeatClock newClock() {
    return new SeatClock(playerMillis, OptionalLong.empty());
  }

  static void checkSpan(String what, long millis, long least) {
    checkArgument(
        millis >= least && millis <= A_YEAR,
        "%s must be from %s ms to a year, but is %s ms",
        what,
        least,
        millis);
  }
}
