package dev.azar.fishing;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;

/**
 * A kind of fish.
 *
 * @param islands the ids of the islands where it bites
 * @param weight how often it bites, against others of its rarity at the same island
 * @param worth what it pays on average, against those same others; the rarity's mean stays the
 *     pack's
 */
public record Species(
    String id,
    String name,
    ImmutableList<String> islands,
    Rarity rarity,
    @Default("1") int weight,
    int minGrams,
    int maxGrams,
    @Default("100") int worth) {
  private static final int MOST_GRAMS = 10_000_000;

  /** Checks the species. */
  public Species {
    new Faults()
        .check(!islands.isEmpty(), "islands", "%s bites nowhere. Name an island.", id)
        .range("weight", weight, 1, 100_000)
        .range("minGrams", minGrams, 1, MOST_GRAMS)
        .range("maxGrams", maxGrams, Math.min(minGrams, MOST_GRAMS), MOST_GRAMS)
        .range("worth", worth, 10, 1000)
        .throwIfAny();
  }
}
