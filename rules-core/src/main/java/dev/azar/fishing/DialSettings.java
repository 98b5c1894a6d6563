package dev.azar.fishing;

import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;

/**
 * What makes a fight on the dial easy or hard. Speeds are in degrees a second.
 *
 * @param mostPasses after so many passes the fish escapes
 * @param heavySpeed what a fish of {@code heavyGrams} or more adds to the target's speed; a lighter
 *     one adds its share
 */
public record DialSettings(
    @Default("tug") Scoring scoring,
    int mostPasses,
    int needleSpeed,
    int heavyGrams,
    int heavySpeed,
    ImmutableMap<Rarity, Grade> rarities) {
  /**
   * One rarity's share in the difficulty.
   *
   * @param arc the target's width in degrees, before the rod scales it
   */
  public record Grade(int targetSpeed, int arc, int win, int lose) {
    /** Checks the grade. */
    public Grade {
      new Faults()
          .range("targetSpeed", targetSpeed, 0, 1000)
          .range("arc", arc, 1, 300)
          .range("win", win, 1, 100)
          .range("lose", lose, 1, 100)
          .throwIfAny();
    }

    private boolean isNoEasierThan(Grade other) {
      return targetSpeed >= other.targetSpeed
          && arc <= other.arc
          && win >= other.win
          && lose <= other.lose;
    }
  }

  /** Checks the settings. */
  public DialSettings {
    Faults faults =
        new Faults()
            .range("mostPasses", mostPasses, 1, 1000)
            .range("needleSpeed", needleSpeed, 1, 1000)
            .range("heavyGrams", heavyGrams, 1, 10_000_000)
            .range("heavySpeed", heavySpeed, 0, 1000);
    Grade commoner = null;
    for (Rarity rarity : Rarity.ALL) {
      Grade grade = rarities.get(rarity);
      faults.check(grade != null, "rarities", "has no dial for %s. Add one.", rarity);
      faults.check(
          grade == null || commoner == null || grade.isNoEasierThan(commoner),
          "rarities." + rarity,
          "is easier than the rarity below it. Its targetSpeed and win may not be lower, nor its arc and lose higher.");
      commoner = grade;
    }
    faults.throwIfAny();
  }
}
