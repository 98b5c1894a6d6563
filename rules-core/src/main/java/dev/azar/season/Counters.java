package dev.azar.season;

import com.google.common.collect.ImmutableSortedMap;

/**
 * A player's scores, kept in their profile. They carry their season, and reset when next touched.
 *
 * @param lastHaul the number of the last fish counted, in any season
 * @param scores one for each board on which the player is above zero
 */
public record Counters(
    String player, long season, long lastHaul, ImmutableSortedMap<Board, Score> scores) {
  /** The counters of a player who has caught nothing. */
  public static Counters of(String player) {
    return new Counters(player, 0, 0, ImmutableSortedMap.of());
  }

  /** The value on a board in a season; 0 if these counters belong to another. */
  public long value(Board board, long inSeason) {
    Score score = scores.get(board);
    return score == null || inSeason != season ? 0 : score.value();
  }
}
