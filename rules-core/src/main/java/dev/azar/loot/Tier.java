package dev.azar.loot;

import static dev.azar.kernel.Draws.MILLION;

import com.google.common.base.CharMatcher;
import dev.azar.kernel.Faults;
import dev.azar.kernel.OutOf;
import java.util.OptionalInt;

/**
 * One rarity of a table. Chances are parts per million, and pulls are counted since the tier last
 * dropped, the present one included.
 *
 * @param chance the base chance; only the last tier may leave it out
 * @param softFrom the first pull that adds {@code softStep} to the chance
 * @param softStep what each pull from {@code softFrom} on adds
 * @param hardAt the pull from which the tier takes all that the better tiers leave
 * @param featured the chance that a drop of this tier is featured
 * @param guaranteeAfter after so many drops in a row that were not featured, the next one is
 */
public record Tier(
    String id,
    @OutOf(MILLION) OptionalInt chance,
    OptionalInt softFrom,
    @OutOf(MILLION) OptionalInt softStep,
    OptionalInt hardAt,
    @OutOf(MILLION) OptionalInt featured,
    OptionalInt guaranteeAfter) {
  private static final int LONGEST_PITY = 10_000;
  private static final int LONGEST_GUARANTEE = 100;

  /** Checks each value, and that those which need each other come together. */
  public Tier {
    Faults faults = new Faults();
    faults.check(
        !id.isBlank() && CharMatcher.anyOf(":=,|").matchesNoneOf(id),
        "id",
        "must be a name without : = , or |, which options use. Rename \"%s\".",
        id);
    checkShare(faults, "chance", chance);
    checkShare(faults, "softStep", softStep);
    checkShare(faults, "featured", featured);
    faults
        .range("softFrom", softFrom.orElse(1), 1, LONGEST_PITY)
        .range("hardAt", hardAt.orElse(1), 1, LONGEST_PITY)
        .range("guaranteeAfter", guaranteeAfter.orElse(0), 0, LONGEST_GUARANTEE)
        .check(
            softFrom.isPresent() == softStep.isPresent(),
            softFrom.isPresent() ? "softFrom" : "softStep",
            "soft pity needs both softFrom and softStep. Add the other, or leave both out.")
        .check(
            softFrom.orElse(0) <= hardAt.orElse(Integer.MAX_VALUE),
            "softFrom",
            "is %s, which is past hardAt (%s), so soft pity would never start. Lower it, or raise hardAt.",
            softFrom.orElse(0),
            hardAt.orElse(0))
        .check(
            guaranteeAfter.isEmpty() || featured.isPresent(),
            "guaranteeAfter",
            "guarantees a featured drop, but the tier has no \"featured\". Add it, such as featured: 50%.")
        .throwIfAny();
  }

  private static void checkShare(Faults faults, String key, OptionalInt share) {
    int ppm = share.orElse(0);
    faults.check(
        ppm >= 0 && ppm <= MILLION,
        key,
        "must be from 0% to 100%, but is %s.",
        LootText.percent(ppm));
  }

  /**
   * Returns how many pulls without a drop fill this tier's pity, so that waiting longer changes
   * nothing. It is 0 for a tier without pity.
   */
  public int fullAfter() {
    long certainAt = hardAt.orElse(Integer.MAX_VALUE);
    int step = softStep.orElse(0);
    if (step > 0) {
      long steps = (MILLION - chance.orElse(0) + step - 1L) / step;
      certainAt = Math.min(certainAt, softFrom.orElseThrow() + Math.max(1, steps) - 1);
    }
    return certainAt == Integer.MAX_VALUE ? 0 : (int) certainAt - 1;
  }
}
