package dev.azar.lobby;

import com.google.common.collect.ImmutableSortedMap;
import dev.azar.kernel.Seat;
import java.util.Optional;

/** What anyone may know of a room. It holds no account ids, and no time that a regular is due. */
public record RoomView(
    String id,
    Optional<String> game,
    int seats,
    boolean started,
    ImmutableSortedMap<Seat, Card> seated) {
  /**
   * A player as others see them, in a room or on the leaderboard.
   *
   * @param regular empty unless the pack turns labels on
   */
  public record Card(String name, String joined, long level, long xp, Optional<Boolean> regular) {}
}
