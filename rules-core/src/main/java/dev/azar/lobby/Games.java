package dev.azar.lobby;

import static com.google.common.base.Preconditions.checkArgument;

import dev.azar.kernel.Match;
import dev.azar.kernel.Rng;
import dev.azar.kernel.SavedMatch;
import dev.azar.kernel.WorldInputs;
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

  /**
   * Does the same with what the players chose, and throws if the game cannot take it. By default no
   * game takes any choice.
   */
  default Optional<Match> start(String game, int roomSeats, Rng seed, TableChoices choices) {
    checkArgument(choices.equals(TableChoices.NONE), "this host offers no options and no decks.");
    return start(game, roomSeats, seed);
  }

  /**
   * Returns these games for one replay, which holds among its inputs all that it needs to start
   * them again. By default it holds nothing, and needs the same games to run.
   */
  default Games withInputs(WorldInputs inputs) {
    return this;
  }

  /** Goes on with a match that {@link #start} began. */
  Match resume(String game, SavedMatch saved);
}
