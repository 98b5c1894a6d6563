package dev.azar.fishing;

import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.Draws;
import dev.azar.kernel.OutOf;

/** The odds of each rarity at one luck, in parts per million. Common takes what is left. */
public record RarityRung(
    int luck,
    @OutOf(Draws.MILLION) int uncommon,
    @OutOf(Draws.MILLION) int rare,
    @OutOf(Draws.MILLION) int epic,
    @OutOf(Draws.MILLION) int legendary,
    @OutOf(Draws.MILLION) int mythic) {
  /** Checks the rung. */
  public RarityRung {
    LuckLadder.checkRung(
        luck,
        ImmutableMap.of(
            "uncommon",
            uncommon,
            "rare",
            rare,
            "epic",
            epic,
            "legendary",
            legendary,
            "mythic",
            mythic));
  }

  /** The odds of just this rarity. */
  public int ppm(Rarity rarity) {
    return switch (rarity) {
      case COMMON -> Draws.MILLION - uncommon - rare - epic - legendary - mythic;
      case UNCOMMON -> uncommon;
      case RARE -> rare;
      case EPIC -> epic;
      case LEGENDARY -> legendary;
      case MYTHIC -> mythic;
    };
  }
}
