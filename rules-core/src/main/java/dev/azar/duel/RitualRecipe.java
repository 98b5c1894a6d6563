package dev.azar.duel;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Faults;

/**
 * A row of {@code rituals.csv}. The result arrives in the zone of the second material.
 *
 * @param ritual a card whose effect is {@code ritual}
 * @param materials three monsters, which may repeat
 */
public record RitualRecipe(String ritual, ImmutableList<String> materials, String result) {
  /** Checks that there are three materials. */
  public RitualRecipe {
    new Faults()
        .check(materials.size() == 3, "materials", "needs three monsters, such as 27|38|58.")
        .throwIfAny();
  }
}
