package dev.azar.fishing;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.azar.kernel.Draws;
import java.util.OptionalInt;

/**
 * Odds that a host can show a player: whole parts per million, with nothing in them that foretells
 * a roll. Each set of odds sums to exactly a million.
 *
 * @param bites per cast
 * @param rarities per fish, commonest first
 * @param mutations per fish
 */
public record PostedOdds(
    int luck,
    Bites bites,
    ImmutableList<Line> rarities,
    ImmutableMap<Mutation, Integer> mutations) {
  /**
   * The odds of one rarity.
   *
   * @param naturalPpm before pity
   * @param withPityPpm what the player really gets
   * @param promisedWithin the most fish that they can now wait for this rarity or better, at this
   *     luck
   */
  public record Line(Rarity rarity, int naturalPpm, int withPityPpm, OptionalInt promisedWithin) {}

  static PostedOdds of(Forecast forecast, Odds odds, Bites bites, Meters meters) {
    ImmutableList.Builder<Line> lines = ImmutableList.builder();
    double total = 0;
    int posted = 0;
    for (Rarity rarity : Rarity.ALL) {
      // Rounding the running total keeps the sum exact, and each line within one part of the truth.
      total += forecast.perFish(rarity);
      int withPity = (int) Math.round(total * Draws.MILLION) - posted;
      posted += withPity;
      lines.add(new Line(rarity, odds.of(rarity), withPity, odds.promisedWithin(rarity, meters)));
    }
    return new PostedOdds(
        odds.luck(),
        bites,
        lines.build(),
        Maps.toMap(ImmutableList.copyOf(Mutation.values()), odds::of));
  }
}
