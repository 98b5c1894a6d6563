package dev.azar.fishing;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;

/** One island, compiled: a shoal for each rarity, by rank. */
record IslandPools(Island island, ImmutableList<SpeciesPool> shoals) {
  static IslandPools of(FishingPack pack, Island island, int[] curve) {
    return new IslandPools(
        island,
        Rarity.ALL.stream()
            .map(rarity -> new SpeciesPool(pack, island, rarity, curve))
            .collect(toImmutableList()));
  }

  SpeciesPool shoal(Rarity rarity) {
    return shoals.get(rarity.rank());
  }
}
