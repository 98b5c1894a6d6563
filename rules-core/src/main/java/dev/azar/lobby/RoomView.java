package dev.azar.lobby;

import com.google.common.collect.ImmutableSortedMap;
import dev.azar.kernel.Seat;
import java.util.Optional;

/**
 * What anyone may know of a room. It holds no account ids, no deck, and no time that anyone is due.
 *
 * @param options the game's, as the room's opener chose them
 */
public record RoomView(
    String id,
    Optional<String> game,
    int seats,
    boolean started,
    ImmutableSortedMap<Seat, Card> seated,
    Optional<ImmutableSortedMap<String, String>> options) {
  /** Creates the view of a room with no options. */
  public RoomView(
      String id,
      Optional<String> game,
      int seats,
      boolean started,
      ImmutableSortedMap<Seat, Card> seated) {
    this(id, game, seats, started, seated, Optional.empty());
  }

  /**
   * A player as others see them, in a room or on the leaderboard.
   *
   * @param regular empty unless the pack turns labels on
   */
  public record Card(String name, String joined, long level, long xp, Optional<Boolean> regular) {}
}
