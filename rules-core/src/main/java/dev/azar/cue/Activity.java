package dev.azar.cue;

import com.google.common.collect.ImmutableSortedMap;

/**
 * What the player is doing: the state of each system that is not at rest. {@link Activities} moves
 * it and answers questions about it.
 *
 * @param silencedUntilMillis when an activity that holds barks last ended
 */
public record Activity(ImmutableSortedMap<String, String> bySystem, long silencedUntilMillis) {
  /** Every system at rest. */
  public static final Activity IDLE = new Activity(ImmutableSortedMap.of(), Long.MIN_VALUE);
}
