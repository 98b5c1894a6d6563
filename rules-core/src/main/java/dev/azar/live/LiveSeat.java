package dev.azar.live;

import com.google.common.math.LongMath;
import java.util.OptionalLong;
import java.util.stream.LongStream;

/**
 * How one seat of a live match stands. Everyone may know all of it.
 *
 * @param awaySince when it disconnected; empty while it is connected
 * @param standIns how many actions have been played for it since its own last one
 */
public record LiveSeat(SeatClock clock, OptionalLong awaySince, int standIns) {
  LiveSeat with(SeatClock next) {
    return new LiveSeat(next, awaySince, standIns);
  }

  LiveSeat withAwaySince(OptionalLong since) {
    return new LiveSeat(clock, since, standIns);
  }

  /** Returns when the seat next times out, by its clock or by its absence. */
  OptionalLong due(LiveSettings settings) {
    return LongStream.concat(
            clock.deadline(settings.time()).stream(), absenceDue(settings).stream())
        .min();
  }

  /** A forfeit comes when the grace ends, but a stand-in must wait for the seat's turn. */
  OptionalLong absenceDue(LiveSettings settings) {
    if (awaySince.isEmpty() || settings.graceMillis().isEmpty()) {
      return OptionalLong.empty();
    }
    long end = LongMath.saturatedAdd(awaySince.getAsLong(), settings.graceMillis().getAsLong());
    return settings.onTimeout() == OnTimeout.FORFEIT
        ? OptionalLong.of(end)
        : clock.runningSince().stream().map(since -> Math.max(since, end)).findAny();
  }
}
