package dev.azar.fishing;

import static com.google.common.base.Preconditions.checkArgument;

import dev.azar.kernel.Rng;

/**
 * What casts change about a player, and so what a host saves. Where they fish and with what is the
 * host's to say, at each cast: see {@link FishingRules#spot}.
 *
 * @param casts how many they have made, which names the next one's random streams
 * @param rng foretells every catch, so never send it to a client
 */
public record Angler(long casts, long coins, BaitBox bait, Meters meters, Rng rng) {
  /** Checks the state. */
  public Angler {
    checkArgument((casts | coins) >= 0, "casts and coins cannot be negative");
  }

  /** A new player, with no coins and no bait. */
  public static Angler start(Rng seed) {
    return new Angler(0, 0, BaitBox.EMPTY, Meters.EMPTY, seed);
  }

  /** With more coins, or with fewer if the number is negative; they must have that many. */
  public Angler plusCoins(long more) {
    return new Angler(casts, Math.addExact(coins, more), bait, meters, rng);
  }

  /** With more of a bait, as a gift. {@link FishingRules#buyBait} charges for it. */
  public Angler plusBait(int kind, long more) {
    return new Angler(casts, coins, bait.plus(kind, more), meters, rng);
  }
}
