package dev.azar.fishing;

import com.google.common.math.IntMath;
import dev.azar.kernel.Draws;
import java.math.RoundingMode;
import java.util.OptionalInt;

/**
 * The natural odds of a fish at one luck, in parts per million, before pity. {@link Forecast} has
 * the rates with pity.
 */
public final class Odds {
  private final int luck;
  private final Pity pity;
  private final int uncommonUp;
  private final int rareUp;
  private final int epicUp;
  private final int legendaryUp;
  private final int mythic;
  private final int shinyUp;
  private final int golden;

  Odds(FishingPack pack, int luck) {
    this.luck = luck;
    this.pity = pack.pity();
    LuckLadder<RarityRung> rarities = new LuckLadder<>(pack.rarityLadder(), RarityRung::luck);
    this.mythic = rarities.at(luck, RarityRung::mythic);
    this.legendaryUp = mythic + rarities.at(luck, RarityRung::legendary);
    this.epicUp = legendaryUp + rarities.at(luck, RarityRung::epic);
    this.rareUp = epicUp + rarities.at(luck, RarityRung::rare);
    this.uncommonUp = rareUp + rarities.at(luck, RarityRung::uncommon);
    LuckLadder<MutationRung> mutations =
        new LuckLadder<>(pack.mutationLadder(), MutationRung::luck);
    this.golden = mutations.at(luck, MutationRung::golden);
    this.shinyUp = golden + mutations.at(luck, MutationRung::shiny);
  }

  /** The luck that these are the odds of. */
  public int luck() {
    return luck;
  }

  /** The odds of just this rarity. The six sum to a million. */
  public int of(Rarity rarity) {
    return orBetter(rarity)
        - (rarity == Rarity.MYTHIC ? 0 : orBetter(Rarity.ALL.get(rarity.rank() + 1)));
  }

  /** The odds of just this mutation. The three sum to a million. */
  public int of(Mutation mutation) {
    return switch (mutation) {
      case NONE -> Draws.MILLION - shinyUp;
      case SHINY -> shinyUp - golden;
      case GOLDEN -> golden;
    };
  }

  /** The odds of this rarity or better. */
  public int orBetter(Rarity rarity) {
    return switch (rarity) {
      case COMMON -> Draws.MILLION;
      case UNCOMMON -> uncommonUp;
      case RARE -> rareUp;
      case EPIC -> epicUp;
      case LEGENDARY -> legendaryUp;
      case MYTHIC -> mythic;
    };
  }

  /**
   * Within how many fish pity promises this rarity or better, if luck stays as it is; empty if the
   * pack has no pity. From {@link Meters#EMPTY}, it is the rarity's threshold.
   */
  public OptionalInt promisedWithin(Rarity rarity, Meters meters) {
    return Rarity.ALL.stream()
        .filter(other -> pity.enabled() && other.hasMeter() && other.isAtLeast(rarity))
        .mapToInt(
            other ->
                IntMath.divide(
                    pity.full() - meters.of(other), orBetter(other), RoundingMode.CEILING))
        .map(fish -> rarity == Rarity.COMMON ? 1 : Math.max(1, fish))
        .min();
  }

  /**
   * The rank of the rarity that a roll gives. The best takes the lowest rolls, so that more luck
   * only ever improves a roll, and a little more changes few.
   */
  int rankAt(int roll) {
    // Sign bits in place of branches, since a processor cannot predict a random roll.
    return ((roll - uncommonUp) >>> 31)
        + ((roll - rareUp) >>> 31)
        + ((roll - epicUp) >>> 31)
        + ((roll - legendaryUp) >>> 31)
        + ((roll - mythic) >>> 31);
  }

  Mutation mutationAt(int roll) {
    return roll >= shinyUp ? Mutation.NONE : roll >= golden ? Mutation.SHINY : Mutation.GOLDEN;
  }

  /** The meters once each has gained the odds of its rarity or better. */
  Meters charged(Meters meters) {
    return new Meters(
        meters.epic() + epicUp, meters.legendary() + legendaryUp, meters.mythic() + mythic);
  }
}
