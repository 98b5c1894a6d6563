package dev.azar.loot;

import dev.azar.kernel.Names;
import java.util.List;
import java.util.Optional;

/** Finds the tier or the item that someone has typed. */
final class LootNames {
  private LootNames() {}

  /** Returns the id itself, or else the only one that differs just in case, accents or spacing. */
  static Optional<String> find(String typed, List<String> ids) {
    if (ids.contains(typed)) {
      return Optional.of(typed);
    }
    String folded = Names.folded(typed);
    List<String> alike = ids.stream().filter(id -> Names.folded(id).equals(folded)).toList();
    return alike.size() == 1 && !folded.isEmpty() ? Optional.of(alike.get(0)) : Optional.empty();
  }

  static List<String> tiers(LootPack pack) {
    return pack.tiers().stream().map(Tier::id).toList();
  }

  static String noSuchTier(String typed, List<String> tiers) {
    return "\"" + typed + "\" is not one of the tiers " + String.join(", ", tiers) + ".";
  }

  /** Returns the items of one tier, in the pack's order. */
  static List<Item> itemsOf(Tier tier, LootPack pack) {
    List<String> tiers = tiers(pack);
    return pack.items().stream()
        .filter(item -> find(item.tier(), tiers).equals(Optional.of(tier.id())))
        .toList();
  }
}
