package dev.azar.lobby;

import dev.azar.kernel.Faults;
import dev.azar.live.OnTimeout;
import dev.azar.live.TimeControl;

/**
 * How long a human has for each action in a room's match, and what happens then.
 *
 * @param mostStandIns how many actions in a row are played for a human; the next timeout forfeits
 */
public record TurnClock(int seconds, OnTimeout onTimeout, int mostStandIns) {
  /** Checks the ranges. */
  public TurnClock {
    new Faults()
        .range("seconds", seconds, 1, LobbyPack.Span.LONGEST_SECONDS)
        .range("mostStandIns", mostStandIns, 1, 10_000)
        .throwIfAny();
  }

  TimeControl control() {
    return TimeControl.perDecision(seconds * 1000L);
  }
}
