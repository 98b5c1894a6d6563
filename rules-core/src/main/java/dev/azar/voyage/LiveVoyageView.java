package dev.azar.voyage;

import com.google.common.collect.ImmutableList;
import dev.azar.cue.Activity;
import dev.azar.cue.Barks;
import dev.azar.fishing.Dial;
import dev.azar.fishing.Meters;
import dev.azar.fishing.PostedOdds;
import dev.azar.season.Counters;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * All that a client may know of a {@link LiveVoyage}: everything but the luck to come and the fish
 * on the line. It changes only with a command or a timer, never with the clock alone.
 *
 * @param voyage the island, coins and quests; its gear has the upgrades among its multipliers
 * @param turn the number that a {@link LiveVoyageCommand.Say} must carry
 * @param untilMillis when the cast bites, or the crossing ends
 * @param bound the island that the player is sailing for
 * @param odds of a cast here and now, with the most fish that pity lets them wait
 * @param baitPrices at this island, from bait 1
 * @param upkeep what each cast costs beside its bait
 * @param menus those to draw, bottom first
 * @param bark the last one, unless an activity has cut it
 */
public record LiveVoyageView(
    VoyageView voyage,
    long turn,
    Activity activity,
    OptionalLong untilMillis,
    Optional<String> bound,
    Optional<Dial> dial,
    PostedOdds odds,
    Meters meters,
    ImmutableList<Long> baitPrices,
    long upkeep,
    ImmutableList<Ware> wares,
    LiveVoyage.Logbook logbook,
    Counters counters,
    ImmutableList<String> menus,
    Optional<Barks.Bark> bark) {
  /**
   * Something for sale, whether or not the player can pay.
   *
   * @param item {@code rod}, {@code boat} or an upgrade's id
   * @param level the rod's number, 1 for the boat, or the upgrade's next level
   */
  public record Ware(String item, int level, long price) {
    /** The command that buys it. */
    public LiveVoyageCommand.Buy buy() {
      return new LiveVoyageCommand.Buy(item, level);
    }
  }
}
