package dev.azar.voyage;

import com.google.common.collect.ImmutableList;
import dev.azar.season.Counters;
import org.pcollections.PSortedMap;
import org.pcollections.PSortedSet;
import org.pcollections.TreePMap;
import org.pcollections.TreePSet;

/**
 * One player's whole game on the clock; {@link LiveVoyageRules} moves it. It foretells every catch,
 * so it stays on the server: a client gets its {@link LiveVoyageView}.
 *
 * @param nowMillis the time of the last accepted command
 * @param voyage the island, gear, coins, quests and barks, as in the turn-based game. Its gear has
 *     the host's friends and multipliers, and not the upgrades.
 * @param counters the player's scores on the season's boards
 */
public record LiveVoyage(
    long nowMillis,
    Voyage voyage,
    VoyageTask task,
    Counters counters,
    Logbook logbook,
    Screen screen) {
  /**
   * What the player has to show for their time.
   *
   * @param upgrades the level of each that they own, from 1
   * @param species the id of each that they have landed
   */
  public record Logbook(PSortedMap<String, Integer> upgrades, PSortedSet<String> species) {
    static final Logbook EMPTY = new Logbook(TreePMap.empty(), TreePSet.empty());
  }

  /**
   * What the cues remember.
   *
   * @param menus the open ones, bottom first, hidden or not
   * @param silencedUntilMillis when an activity that holds barks last ended
   */
  public record Screen(ImmutableList<String> menus, long silencedUntilMillis) {
    static final Screen CLEAR = new Screen(ImmutableList.of(), 0);
  }

  /** Their coins. */
  public long coins() {
    return voyage.angler().coins();
  }
}
