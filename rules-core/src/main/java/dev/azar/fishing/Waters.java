package dev.azar.fishing;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;

/** One island, compiled: a shoal for each rarity, by rank. */
record Waters(Island island, ImmutableList<Shoal> shoals) {
  static Waters of(FishingPack pack, Island island, int[] curve) {
    return new Waters(
        island,
        Rarity.ALL.stream()
            .map(rarity -> new Shoal(pack, island.id(), rarity, curve))
            .collect(toImmutableList()));
  }

  Shoal shoal(Rarity rarity) {
    return shoals.get(rarity.rank());
  }
}
