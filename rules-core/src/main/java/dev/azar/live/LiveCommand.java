package dev.azar.live;

import dev.azar.kernel.Seat;

/** What a host tells a live match. The host fills in the seat from whom it has authenticated. */
public sealed interface LiveCommand {
  /** Only lets time pass. */
  record Tick() implements LiveCommand {}

  /**
   * A seat acts, or concedes with the action {@code concede}. It is safe to send twice.
   *
   * @param step the {@link LiveView#nextStep} that the seat saw when it chose
   */
  record Play(Seat seat, int step, String action) implements LiveCommand {}

  /** A seat's connection is lost. Its clock runs on, and its grace period begins. */
  record Disconnect(Seat seat) implements LiveCommand {}

  /** A seat is connected again. */
  record Reconnect(Seat seat) implements LiveCommand {}
}
