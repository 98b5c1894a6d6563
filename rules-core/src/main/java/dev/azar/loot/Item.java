package dev.azar.loot;

import dev.azar.kernel.Default;
import dev.azar.kernel.Faults;

/**
 * Something that can drop.
 *
 * @param tier the id of its tier, in any case
 * @param weight its chance against the tier's other items that are featured, or not, as it is. An
 *     item of weight 0 never drops.
 */
public record Item(
    String id, String tier, @Default("1") int weight, @Default("false") boolean featured) {
  /** Checks the id and the weight. */
  public Item {
    new Faults()
        .check(!id.isBlank(), "id", "is empty. Name the item.")
        .range("weight", weight, 0, 1_000_000_000)
        .throwIfAny();
  }
}
