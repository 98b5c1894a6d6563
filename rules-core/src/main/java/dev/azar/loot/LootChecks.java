package dev.azar.loot;

import static dev.azar.kernel.Draws.MILLION;

import dev.azar.kernel.Faults;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The checks of a pack that span several tiers or items. */
final class LootChecks {
  static final int MOST_TIERS = 20;
  static final int MOST_ITEMS = 10_000;

  private LootChecks() {}

  static void check(LootPack pack) {
    Faults faults = new Faults();
    faults
        .check(
            !pack.tiers().isEmpty() && pack.tiers().size() <= MOST_TIERS,
            "tiers",
            "a table has from 1 to %s tiers, but this has %s.",
            MOST_TIERS,
            pack.tiers().size())
        .check(
            pack.items().size() <= MOST_ITEMS,
            "items",
            "a table has at most %s items, but this has %s.",
            MOST_ITEMS,
            pack.items().size())
        .throwIfAny();
    faults.range("cost", pack.cost(), 0, 100_000_000);
    checkChances(pack.tiers(), faults);
    checkNames(pack, faults);
    for (int i = 0; i < pack.tiers().size(); i++) {
      Tier tier = pack.tiers().get(i);
      checkItemsOf(tier, LootNames.itemsOf(tier, pack), "tiers[" + i + "]", faults);
    }
    faults.throwIfAny();
  }

  private static void checkChances(List<Tier> tiers, Faults faults) {
    int lastPlace = tiers.size() - 1;
    for (int i = 0; i < lastPlace; i++) {
      faults.check(
          tiers.get(i).chance().isPresent(),
          "tiers[" + i + "]",
          "\"chance\" is missing. Add it: only the last tier takes what is left.");
    }
    Tier last = tiers.get(lastPlace);
    String path = "tiers[" + lastPlace + "]";
    int sum = tiers.stream().mapToInt(tier -> tier.chance().orElse(0)).sum();
    faults
        .check(
            sum <= MILLION,
            "tiers",
            "the base chances sum to %s, which is past 100%. Take %s off them.",
            LootText.percent(sum),
            LootText.percent(sum - MILLION))
        .check(
            sum >= MILLION || last.chance().isEmpty(),
            path + ".chance",
            "the last tier takes what is left, which is %s. Leave its chance out, or add a tier for the rest.",
            LootText.percent(MILLION - sum + last.chance().orElse(0)))
        .check(
            last.softFrom().isEmpty() && last.hardAt().isEmpty(),
            path,
            "the last tier takes what is left, so pity cannot raise it. Add a tier below it, such as {id: nothing}.");
  }

  private static void checkNames(LootPack pack, Faults faults) {
    List<String> tiers = LootNames.tiers(pack);
    Set<String> ids = new TreeSet<>();
    for (int i = 0; i < tiers.size(); i++) {
      faults.check(ids.add(tiers.get(i)), "tiers[" + i + "].id", "is used twice. Change one.");
    }
    for (int i = 0; i < pack.items().size(); i++) {
      Item item = pack.items().get(i);
      String path = "items[" + i + "]";
      faults.check(
          ids.add(item.id()),
          path + ".id",
          "\"%s\" is also the id of a tier or of another item. Change one.",
          item.id());
      Optional<Tier> tier =
          LootNames.find(item.tier(), tiers).map(id -> pack.tiers().get(tiers.indexOf(id)));
      if (tier.isEmpty()) {
        faults.add(path + ".tier", LootNames.noSuchTier(item.tier(), tiers));
      } else {
        faults.check(
            !item.featured() || tier.get().featured().isPresent(),
            path + ".featured",
            "\"%s\" is featured, but its tier, %s, has no \"featured\". Give the tier one, such as featured: 50%.",
            item.id(),
            tier.get().id());
      }
    }
  }

  private static void checkItemsOf(Tier tier, List<Item> items, String path, Faults faults) {
    if (items.isEmpty()) {
      return;
    }
    long featured = items.stream().filter(Item::featured).mapToLong(Item::weight).sum();
    long all = items.stream().mapToLong(Item::weight).sum();
    faults.check(
        all > 0 && all <= Integer.MAX_VALUE,
        path,
        "the weights of the items of %s must sum to from 1 to %s, but sum to %s.",
        tier.id(),
        Integer.MAX_VALUE,
        all);
    if (all > 0 && tier.featured().isPresent()) {
      faults
          .check(
              featured > 0,
              path + ".featured",
              "the tier %s has no featured item that can drop. Mark one of its items as featured, or leave this out.",
              tier.id())
          .check(
              featured < all || TierTable.isAlwaysFeatured(tier),
              path + ".featured",
              "every item of %s is featured, so its other drops would be empty. Add an item that is not, or make this 100%.",
              tier.id());
    }
  }
}
