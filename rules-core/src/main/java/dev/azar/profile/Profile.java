package dev.azar.profile;

import org.pcollections.PSortedSet;
import org.pcollections.TreePSet;

/**
 * One row of the host's database.
 *
 * @param <D> the game's own record of a player
 * @param revision how many times the data has changed
 * @param received the id of every gift that has been opened
 */
public record Profile<D>(
    String player, Lease lease, long revision, PSortedSet<String> received, D data) {
  /** A new player's profile. */
  public static <D> Profile<D> of(String player, D data) {
    return new Profile<>(player, Lease.NONE, 0, TreePSet.empty(), data);
  }

  Profile<D> under(Lease next) {
    return new Profile<>(player, next, revision, received, data);
  }
}
