package dev.azar.live;

import com.google.common.math.LongMath;
import java.util.OptionalLong;
import java.util.stream.LongStream;

/**
 * One seat's clock, under a {@link TimeControl}.
 *
 * @param leftMillis the seat's time for the match, as it stood when the clock last started or
 *     stopped; empty if that is unlimited
 * @param runningSince when the seat's decision began; empty while the clock is stopped
 */
public record SeatClock(OptionalLong leftMillis, OptionalLong runningSince) {
  /** Starts the clock. One that is running runs on. */
  public SeatClock started(long nowMillis) {
    return runningSince.isPresent() ? this : new SeatClock(leftMillis, OptionalLong.of(nowMillis));
  }

  /** Stops the clock, takes off the time that the seat used, and adds what it earned. */
  public SeatClock stopped(long nowMillis, long earnedMillis) {
    long used = LongMath.saturatedSubtract(nowMillis, runningSince.orElse(nowMillis));
    return new SeatClock(
        leftMillis.stream().map(left -> Math.max(0, left - used) + earnedMillis).findAny(),
        OptionalLong.empty());
  }

  /** Returns the first millisecond that is too late. It is empty if time cannot run out. */
  public OptionalLong deadline(TimeControl control) {
    if (runningSince.isEmpty()) {
      return OptionalLong.empty();
    }
    return LongStream.concat(control.decisionMillis().stream(), leftMillis.stream())
        .map(limit -> LongMath.saturatedAdd(runningSince.getAsLong(), limit))
        .min();
  }
}
