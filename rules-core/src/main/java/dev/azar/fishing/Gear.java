package dev.azar.fishing;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Faults;
import java.math.BigDecimal;

/**
 * All that decides a player's luck.
 *
 * <pre>{@code
 * Gear gear = Gear.of(3, 3).withBoat(true).withFriends(2).times(150);
 * }</pre>
 *
 * @param rod from 1
 * @param bait from 1
 * @param friends how many are nearby
 * @param multipliers each in percent; their order does not matter
 */
public record Gear(
    int rod, int bait, boolean boat, int friends, ImmutableList<Integer> multipliers) {
  /** Checks what can be checked without a pack. */
  public Gear {
    Faults faults =
        new Faults().check(friends >= 0, "friends", "must be 0 or more, but is %s.", friends);
    multipliers.forEach(percent -> faults.range("multiplier", percent, 1, 1_000_000));
    faults.throwIfAny();
  }

  /** A rod and a bait, with no boat, friends or multiplier. */
  public static Gear of(int rod, int bait) {
    return new Gear(rod, bait, false, 0, ImmutableList.of());
  }

  /** This gear with another rod. */
  public Gear withRod(int rod) {
    return new Gear(rod, bait, boat, friends, multipliers);
  }

  /** This gear with another bait. */
  public Gear withBait(int bait) {
    return new Gear(rod, bait, boat, friends, multipliers);
  }

  /** This gear on or off a boat. */
  public Gear withBoat(boolean boat) {
    return new Gear(rod, bait, boat, friends, multipliers);
  }

  /** This gear with so many friends nearby. */
  public Gear withFriends(int friends) {
    return new Gear(rod, bait, boat, friends, multipliers);
  }

  /** This gear with one more multiplier, in percent. */
  public Gear times(int percent) {
    return new Gear(
        rod,
        bait,
        boat,
        friends,
        ImmutableList.<Integer>builder().addAll(multipliers).add(percent).build());
  }

  int luck(FishingPack pack) {
    new Faults()
        .range("rod", rod, 1, pack.rods().size())
        .range("bait", bait, 1, pack.baits().size())
        .throwIfAny();
    Bonuses bonuses = pack.bonuses();
    long base =
        pack.rods().get(rod - 1).luck()
            + (boat ? bonuses.boat() : 0)
            + (long) bonuses.friend() * Math.min(friends, bonuses.mostFriends());
    // Round once, at the end, or the order of a player's multipliers would change their luck.
    BigDecimal luck = BigDecimal.valueOf(base * pack.baits().get(bait - 1).percent(), 2);
    for (int percent : multipliers) {
      luck = luck.multiply(BigDecimal.valueOf(percent, 2));
    }
    return luck.min(BigDecimal.valueOf(Integer.MAX_VALUE)).intValue();
  }
}
