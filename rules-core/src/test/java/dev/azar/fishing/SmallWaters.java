package dev.azar.fishing;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A fishing pack built in code. It has the odds of the original design and one whole island. The
 * other three islands share one species of each rarity.
 */
public final class SmallWaters {
  public static final String COVE = "driftwood-cove";
  private static final ImmutableList<String> HOME = ImmutableList.of(COVE);
  private static final ImmutableList<String> ABROAD =
      ImmutableList.of("coral-crown", "ember-atoll", "frostfall");
  public static final FishingPack PACK =
      new FishingPack.Builder()
          .addRods(
              new Rod("Cane Pole", 100, 100),
              new Rod("Bamboo Rod", 160, 110),
              new Rod("Glass Rod", 250, 120),
              new Rod("Carbon Rod", 400, 135),
              new Rod("Tidecaller", 620, 150))
          .addBaits(
              new Bait("Worm", 100),
              new Bait("Shrimp", 120),
              new Bait("Squid", 145),
              new Bait("Glow Grub", 175),
              new Bait("Star Lure", 210))
          .bonuses(new Bonuses(40, 10, 4))
          .bites(new Bites(80_000, 10_000))
          .addRarityLadder(
              new RarityRung(100, 250_000, 70_000, 15_000, 2500, 300),
              new RarityRung(200, 280_000, 100_000, 28_000, 5000, 700),
              new RarityRung(400, 300_000, 150_000, 52_000, 10_000, 1500),
              new RarityRung(800, 300_000, 220_000, 95_000, 20_000, 3200),
              new RarityRung(1600, 260_000, 300_000, 170_000, 40_000, 7000))
          .addMutationLadder(
              new MutationRung(100, 20_000, 2000),
              new MutationRung(400, 40_000, 5000),
              new MutationRung(1600, 80_000, 12_000))
          .pity(new Pity(true, 2_000_000))
          .values(new Values(byRarity(10, 25, 80, 300, 1500, 10_000), 2, 5))
          .sizeSkew(2)
          .dial(
              new DialSettings(
                  Scoring.TUG,
                  200,
                  200,
                  100_000,
                  60,
                  byRarity(
                      new DialSettings.Grade(40, 48, 5, 3),
                      new DialSettings.Grade(55, 46, 5, 3),
                      new DialSettings.Grade(70, 44, 6, 3),
                      new DialSettings.Grade(90, 42, 7, 3),
                      new DialSettings.Grade(110, 40, 8, 3),
                      new DialSettings.Grade(130, 38, 10, 3))))
          .addIslands(
              new Island("driftwood-cove", "Driftwood Cove", "brass-compass"),
              new Island("coral-crown", "Coral Crown", "black-pearl"),
              new Island("ember-atoll", "Ember Atoll", "obsidian-idol"),
              new Island("frostfall", "Frostfall", "frozen-bell"))
          .addSpecies(
              species("Sardine", HOME, Rarity.COMMON, 30, 40, 160, 80),
              species("Mackerel", HOME, Rarity.COMMON, 25, 200, 1200, 100),
              species("Grey Mullet", HOME, Rarity.COMMON, 20, 300, 2500, 110),
              species("Sand Goby", HOME, Rarity.COMMON, 15, 10, 60, 90),
              species("Flounder", HOME, Rarity.COMMON, 10, 250, 2000, 140),
              species("Sea Bass", HOME, Rarity.UNCOMMON, 35, 600, 6000, 90),
              species("Red Gurnard", HOME, Rarity.UNCOMMON, 30, 300, 2200, 100),
              species("Garfish", HOME, Rarity.UNCOMMON, 20, 200, 1300, 105),
              species("Black Bream", HOME, Rarity.UNCOMMON, 15, 400, 2800, 125),
              species("Turbot", HOME, Rarity.RARE, 45, 1500, 12_000, 90),
              species("John Dory", HOME, Rarity.RARE, 35, 700, 5000, 100),
              species("Conger Eel", HOME, Rarity.RARE, 20, 3000, 40_000, 130),
              species("Thornback Ray", HOME, Rarity.EPIC, 60, 3000, 18_000, 90),
              species("Tope Shark", HOME, Rarity.EPIC, 40, 8000, 45_000, 115),
              species("Moonlit Sturgeon", HOME, Rarity.LEGENDARY, 100, 30_000, 200_000, 100),
              species("Old Man Driftwood", HOME, Rarity.MYTHIC, 100, 90_000, 400_000, 100),
              species("Capelin", ABROAD, Rarity.COMMON, 30, 15, 60, 80),
              species("Haddock", ABROAD, Rarity.UNCOMMON, 35, 700, 7000, 90),
              species("Wolffish", ABROAD, Rarity.RARE, 45, 3000, 22_000, 90),
              species("Halibut", ABROAD, Rarity.EPIC, 60, 15_000, 220_000, 90),
              species("Greenland Shark", ABROAD, Rarity.LEGENDARY, 100, 200_000, 1_000_000, 100),
              species("Aurora Oarfish", ABROAD, Rarity.MYTHIC, 100, 80_000, 500_000, 100),
              species("Herring", ImmutableList.of("frostfall"), Rarity.COMMON, 25, 90, 600, 100))
          .build();

  private SmallWaters() {}

  public static FishingPack withoutPity() {
    return new FishingPack.Builder().from(PACK).pity(new Pity(false, 1)).build();
  }

  /** The pack with each species passed through this change. */
  static FishingPack withSpecies(UnaryOperator<Species> change) {
    return new FishingPack.Builder()
        .from(PACK)
        .species(PACK.species().stream().map(change).toList())
        .build();
  }

  private static Species species(
      String name,
      ImmutableList<String> islands,
      Rarity rarity,
      int weight,
      int minGrams,
      int maxGrams,
      int worth) {
    String id = Ascii.toLowerCase(name).replace(' ', '-');
    return new Species(id, name, islands, rarity, weight, minGrams, maxGrams, worth);
  }

  private static <T> ImmutableMap<Rarity, T> byRarity(
      T common, T uncommon, T rare, T epic, T legendary, T mythic) {
    List<T> values = List.of(common, uncommon, rare, epic, legendary, mythic);
    return Maps.toMap(Rarity.ALL, rarity -> values.get(Rarity.ALL.indexOf(rarity)));
  }
}
