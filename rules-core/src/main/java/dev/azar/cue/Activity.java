package dev.azar.cue;

import com.google.common.collect.ImmutableSortedMap;

/**
 * What the player is doing: the state of each system that is not at rest. {@link Activities} moves
 * it and answers questions about it.
 *
 * @param silencedUntilMillis when an activity that holds barks last ended
 */
public record Activity(ImmutableSortedMap<String, String> bySystem, long silencedUntilMillis) {
  /** The least whole number that JavaScript holds exactly, so that a client can send it back. */
  private static final long NEVER = -((1L << 53) - 1);

  /** Every system at rest. */
  public static final Activity IDLE = new Activity(ImmutableSortedMap.of(), NEVER);

  /** Reads any earlier time as "never", which release 0.1.0 stored as {@code Long.MIN_VALUE}. */
  public Activity {
    silencedUntilMillis = Math.max(silencedUntilMillis, NEVER);
  }
}
