package dev.azar.fishing;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSortedMap;
import dev.azar.kernel.Rng;

/**
 * What casts change about a player, and so what a host saves. Where they fish and with what is the
 * host's to say, at each cast: see {@link FishingRules#spot}.
 *
 * <p>It is one flat row, so that a cast builds one object for it. Read the three components of bait
 * through {@link #bait}, and the three meters through {@link #meters}; {@link #of} takes those two.
 *
 * @param casts how many they have made, which names the next one's random streams
 * @param rng foretells every catch, so never send it to a client
 */
public record Angler(
    long casts,
    long coins,
    int openBait,
    long openBaitLeft,
    ImmutableSortedMap<Integer, Long> otherBait,
    int epicMeter,
    int legendaryMeter,
    int mythicMeter,
    Rng rng) {
  /** Checks the state. */
  public Angler {
    checkArgument(
        (casts | coins | openBaitLeft | epicMeter | legendaryMeter | mythicMeter) >= 0,
        "casts, coins, bait and meters cannot be negative");
  }

  /** A new player, with no coins and no bait. */
  public static Angler start(Rng seed) {
    return of(0, 0, BaitBox.EMPTY, Meters.EMPTY, seed);
  }

  /** A player with this bait and these meters. */
  public static Angler of(long casts, long coins, BaitBox bait, Meters meters, Rng rng) {
    return new Angler(
        casts,
        coins,
        bait.open(),
        bait.left(),
        bait.others(),
        meters.epic(),
        meters.legendary(),
        meters.mythic(),
        rng);
  }

  /** Their bait. */
  public BaitBox bait() {
    return new BaitBox(openBait, openBaitLeft, otherBait);
  }

  /** Their pity meters. */
  public Meters meters() {
    return new Meters(epicMeter, legendaryMeter, mythicMeter);
  }

  /** With more coins, or with fewer if the number is negative; they must have that many. */
  public Angler plusCoins(long more) {
    return of(casts, Math.addExact(coins, more), bait(), meters(), rng);
  }

  /** With more of a bait, as a gift. {@link FishingRules#buyBait} charges for it. */
  public Angler plusBait(int kind, long more) {
    return of(casts, coins, bait().plus(kind, more), meters(), rng);
  }
}
