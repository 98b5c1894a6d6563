package dev.azar.lobby;

import dev.azar.kernel.Match;
import dev.azar.kernel.Rng;
import dev.azar.kernel.SavedMatch;
import java.util.Optional;

/**
 * The games that rooms may play. The lobby is handed them; {@code rules-data} has the registered
 * ones.
 */
public interface Games {
  /**
   * A new match for a room of this size; empty if there is no such game. A match with fewer seats
   * is played at several tables. The same arguments must give the same match.
   */
  Optional<Match> start(String game, int roomSeats, Rng seed);

  /** Goes on with a match that {@link #start} began. */
  Match resume(String game, SavedMatch saved);
}
