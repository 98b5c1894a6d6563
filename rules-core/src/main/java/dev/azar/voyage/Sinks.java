package dev.azar.voyage;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * What takes coins out of a live voyage, beside bait, rods and the boat.
 *
 * @param upkeep what a cast costs with the first rod, the second and so on; 0 for a rod left out. A
 *     player with less pays what they have, so upkeep never stops a cast.
 * @param fares by island, what it costs to sail there
 */
public record Sinks(
    ImmutableList<Integer> upkeep,
    ImmutableMap<String, Integer> fares,
    ImmutableList<Upgrade> upgrades) {
  static final Sinks NONE = new Sinks(ImmutableList.of(), ImmutableMap.of(), ImmutableList.of());

  /**
   * Something to buy level by level.
   *
   * @param rod the rod that a player needs before it is for sale
   * @param prices of its first level, its second and so on
   * @param luckPercent what each level adds to its multiplier of luck; 0 for an ornament
   * @param upkeep what each level adds to the cost of a cast
   */
  public record Upgrade(
      String id,
      String name,
      @Default("1") int rod,
      ImmutableList<Integer> prices,
      @Default("0") int luckPercent,
      @Default("0") int upkeep) {
    /** Checks the bounds. */
    public Upgrade {
      Faults faults =
          new Faults()
              .check(
                  !prices.isEmpty() && prices.size() <= 100,
                  "prices",
                  "must list from 1 to 100 levels, but lists %s.",
                  prices.size())
              .range("luckPercent", luckPercent, 0, 1000)
              .range("upkeep", upkeep, 0, 1_000_000);
      prices.forEach(price -> faults.range("prices", price, 0, Integer.MAX_VALUE));
      faults.throwIfAny();
    }
  }

  /** Checks the bounds, and that each ware has its own id. */
  public Sinks {
    Faults faults = new Faults();
    upkeep.forEach(coins -> faults.range("upkeep", coins, 0, 1_000_000));
    fares.forEach((island, coins) -> faults.range("fares." + island, coins, 0, Integer.MAX_VALUE));
    Set<String> ids = new TreeSet<>(List.of(VoyageAction.ROD, VoyageAction.BOAT));
    for (int i = 0; i < upgrades.size(); i++) {
      String id = upgrades.get(i).id();
      faults.check(
          ids.add(id), "upgrades[" + i + "].id", "\"%s\" is already for sale. Rename it.", id);
    }
    faults.throwIfAny();
  }
}
