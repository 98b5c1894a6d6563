package dev.azar.fishing;

import com.google.common.collect.Lists;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Names;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What the parts of a {@link FishingPack} must agree on. */
final class FishingChecks {
  private FishingChecks() {}

  static void check(FishingPack pack) {
    Faults faults =
        new Faults()
            .range("sizeSkew", pack.sizeSkew(), 1, 6)
            .range("priceTiming", pack.priceTiming().orElse(0), 0, 1000);
    new LuckLadder<>(pack.rarityLadder(), RarityRung::luck).check("rarityLadder", faults);
    new LuckLadder<>(pack.mutationLadder(), MutationRung::luck).check("mutationLadder", faults);
    checkGear(pack, faults);
    checkPity(pack, faults);
    checkUnique("islands", Lists.transform(pack.islands(), Island::id), faults);
    checkUnique("species", Lists.transform(pack.species(), Species::id), faults);
    checkWaters(pack, faults);
    faults.throwIfAny();
  }

  private static void checkGear(FishingPack pack, Faults faults) {
    List<Rod> rods = pack.rods();
    faults.check(!rods.isEmpty(), "rods", "has no rod. Add one.");
    faults.check(
        pack.baits().size() == rods.size(),
        "baits",
        "there are %s baits and %s rods, but each bait is priced for its own rod. Make them as many.",
        pack.baits().size(),
        rods.size());
    for (int i = 1; i < rods.size(); i++) {
      faults.check(
          rods.get(i).arcPercent() >= rods.get(i - 1).arcPercent(),
          "rods[" + i + "].arcPercent",
          "is below the %s of the rod before, but a better rod may not make the dial harder. Raise it.",
          rods.get(i - 1).arcPercent());
    }
  }

  private static void checkPity(FishingPack pack, Faults faults) {
    for (int i = 0; i < pack.rarityLadder().size(); i++) {
      for (Rarity rarity : Rarity.ALL) {
        faults.check(
            !pack.pity().enabled()
                || !rarity.hasMeter()
                || pack.rarityLadder().get(i).ppm(rarity) > 0,
            "rarityLadder[" + i + "]." + rarity,
            "is 0, but a rarity under pity needs odds to fill its meter. Raise it, or set pity.enabled to false.");
      }
    }
  }

  private static void checkUnique(String key, List<String> ids, Faults faults) {
    Set<String> seen = new TreeSet<>();
    for (int i = 0; i < ids.size(); i++) {
      faults.check(
          seen.add(ids.get(i)),
          key + "[" + i + "].id",
          "\"%s\" is used twice. Rename one.",
          ids.get(i));
    }
  }

  private static void checkWaters(FishingPack pack, Faults faults) {
    List<String> islands = Lists.transform(pack.islands(), Island::id);
    faults.check(!islands.isEmpty(), "islands", "has no island. Add one.");
    for (int i = 0; i < pack.species().size(); i++) {
      for (String island : pack.species().get(i).islands()) {
        if (!islands.contains(island)) {
          faults.add(
              "species[" + i + "].islands",
              "there is no island \"" + island + "\"." + Names.didYouMean(island, islands));
        }
      }
    }
    long dearest = Collections.max(pack.values().coins().values());
    for (int i = 0; i < islands.size(); i++) {
      faults.check(
          dearest * pack.islands().get(i).payPercent() <= 100 * 1_000_000L,
          "islands[" + i + "].payPercent",
          "takes a fish's mean value past a million coins. Lower it.");
      for (Rarity rarity : Rarity.ALL) {
        faults.check(
            !SpeciesPool.members(pack, islands.get(i), rarity).isEmpty(),
            "islands[" + i + "]",
            "no %s species bites at %s. Add one to species.",
            rarity,
            islands.get(i));
      }
    }
  }
}
