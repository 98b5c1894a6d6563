package dev.azar.fishing;

import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.Faults;

/**
 * What fish pay.
 *
 * @param coins by rarity, the mean over its species and sizes, before mutation
 * @param shiny what that mutation multiplies a value by
 * @param golden the same for this one
 */
public record Values(ImmutableMap<Rarity, Integer> coins, int shiny, int golden) {
  /** Checks the values. */
  public Values {
    Faults faults = new Faults().range("shiny", shiny, 1, 1000).range("golden", golden, 1, 1000);
    for (Rarity rarity : Rarity.ALL) {
      Integer mean = coins.get(rarity);
      if (mean == null) {
        faults.add("coins", "has no value for " + rarity + ". Add one.");
      } else {
        faults.range("coins." + rarity, mean, 0, 1_000_000);
      }
    }
    faults.throwIfAny();
  }

  int factor(Mutation mutation) {
    return mutation == Mutation.NONE ? 1 : mutation == Mutation.SHINY ? shiny : golden;
  }
}
