package dev.azar.fishing;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * A player's pity meters, in parts per million. They gain odds and not fish, so that filling them
 * on cheap bait is as slow as that bait is poor.
 */
public record Meters(int epic, int legendary, int mythic) {
  /** A new player's. */
  public static final Meters EMPTY = new Meters(0, 0, 0);

  private static final int EPIC = Rarity.EPIC.rank();
  private static final int LEGENDARY = Rarity.LEGENDARY.rank();
  private static final int MYTHIC = Rarity.MYTHIC.rank();

  /** Checks the meters. */
  public Meters {
    checkArgument((epic | legendary | mythic) >= 0, "a pity meter cannot be negative");
  }

  /** The meter of a rarity; 0 for one that has none. */
  public int of(Rarity rarity) {
    return switch (rarity) {
      case EPIC -> epic;
      case LEGENDARY -> legendary;
      case MYTHIC -> mythic;
      case COMMON, UNCOMMON, RARE -> 0;
    };
  }

  /** The rank of the best rarity whose meter is full; 0 if none is. */
  int owedRank(int full) {
    return mythic >= full ? MYTHIC : legendary >= full ? LEGENDARY : epic >= full ? EPIC : 0;
  }

  /** With the meters of this rank of rarity, and of all below it, at zero. */
  Meters emptiedUpTo(int rank) {
    return new Meters(
        rank >= EPIC ? 0 : epic, rank >= LEGENDARY ? 0 : legendary, rank >= MYTHIC ? 0 : mythic);
  }
}
