package dev.azar.fishing;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Names;

/** How rare a fish is, from the commonest to the rarest. */
public enum Rarity {
  COMMON,
  UNCOMMON,
  RARE,
  EPIC,
  LEGENDARY,
  MYTHIC;

  /** Every rarity, commonest first. */
  public static final ImmutableList<Rarity> ALL = ImmutableList.copyOf(values());

  /** Whether this is that rarity or better. */
  public boolean isAtLeast(Rarity other) {
    return compareTo(other) >= 0;
  }

  /** The name as packs write it. */
  @Override
  public String toString() {
    return Names.of(this);
  }

  boolean hasMeter() {
    return isAtLeast(EPIC);
  }

  /** From 0 for common. */
  int rank() {
    return ordinal();
  }
}
