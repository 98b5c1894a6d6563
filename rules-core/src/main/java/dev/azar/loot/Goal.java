package dev.azar.loot;

import dev.azar.kernel.Faults;
import dev.azar.kernel.Names;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/**
 * What a player still pulls for, all of it from one tier.
 *
 * @param left the copies that are missing: by item for {@link Kind#ITEMS}, and otherwise under the
 *     tier's id. It is empty once the goal is reached.
 */
public record Goal(String tier, Kind kind, PSortedMap<String, Integer> left) {
  private static final int MOST_COPIES = 1000;

  /** Which of the tier's drops count. */
  public enum Kind {
    /** Every drop counts. */
    ANY,
    /** A featured drop counts. */
    FEATURED,
    /** The items that are named count. */
    ITEMS
  }

  /** Returns so many of the best tier, featured if it has featured drops. */
  public static Goal best(LootTable table, int copies) {
    Tier best = table.tier(0).tier();
    Kind kind = best.featured().isPresent() ? Kind.FEATURED : Kind.ANY;
    return of(best.id(), kind, List.of(best.id()), copies);
  }

  /**
   * Reads {@code TIER}, {@code TIER:featured}, {@code ITEM} or {@code TIER:all}, and throws {@link
   * dev.azar.kernel.InvalidValueException} if the table has no such thing.
   */
  public static Goal parse(LootTable table, String text, int copies) {
    List<String> tiers = LootNames.tiers(table.pack());
    List<String> ids =
        Stream.concat(tiers.stream(), table.pack().items().stream().map(Item::id)).toList();
    int colon = text.lastIndexOf(':');
    String part = colon < 0 || ids.contains(text) ? "" : Names.folded(text.substring(colon + 1));
    if (part.equals("featured") || part.equals("all")) {
      String typed = text.substring(0, colon);
      Optional<String> tier = LootNames.find(typed, tiers);
      refuseUnless(tier.isPresent(), LootNames.noSuchTier(typed, tiers));
      TierTable of = table.tier(table.placeOf(tier.orElseThrow()));
      return part.equals("all") ? everyItem(of, copies) : featured(of, copies);
    }
    Optional<String> found = LootNames.find(text, ids);
    if (found.isEmpty()) {
      refuseUnless(
          false,
          ("\"" + text + "\" is not a TIER, TIER:featured, TIER:all or ITEM of this table.")
              + Names.didYouMean(text, ids));
    }
    String id = found.orElseThrow();
    if (tiers.contains(id)) {
      return of(id, Kind.ANY, List.of(id), copies);
    }
    Item item = table.pack().items().get(ids.indexOf(id) - tiers.size());
    return of(LootNames.find(item.tier(), tiers).orElseThrow(), Kind.ITEMS, List.of(id), copies);
  }

  private static Goal featured(TierTable tier, int copies) {
    refuseUnless(
        tier.tier().featured().isPresent(),
        "a featured " + tier.id() + " can never drop: that tier has no \"featured\".");
    return of(tier.id(), Kind.FEATURED, List.of(tier.id()), copies);
  }

  private static Goal everyItem(TierTable tier, int copies) {
    refuseUnless(!tier.items().isEmpty(), tier.id() + " has no items. List them in items.csv.");
    return of(tier.id(), Kind.ITEMS, tier.items().stream().map(Item::id).toList(), copies);
  }

  private static Goal of(String tier, Kind kind, List<String> keys, int copies) {
    new Faults().range("copies", copies, 1, MOST_COPIES).throwIfAny();
    PSortedMap<String, Integer> left = TreePMap.empty();
    for (String key : keys) {
      left = left.plus(key, copies);
    }
    return new Goal(tier, kind, left);
  }

  static void refuseUnless(boolean holds, String message) {
    if (!holds) {
      new Faults().add("goal", message).throwIfAny();
    }
  }

  /** Whether nothing is missing. */
  public boolean isReached() {
    return left.isEmpty();
  }

  /** Returns what is still missing after this drop. */
  public Goal after(Drop drop) {
    if (!drop.tier().equals(tier) || (kind == Kind.FEATURED && !drop.featured())) {
      return this;
    }
    String key = kind == Kind.ITEMS ? drop.item().orElse("") : tier;
    Integer copies = left.get(key);
    if (copies == null) {
      return this;
    }
    return new Goal(tier, kind, copies > 1 ? left.plus(key, copies - 1) : left.minus(key));
  }

  /** Returns the goal in words, such as {@code 2 × featured five}. */
  public String describe() {
    return LootText.goal(this);
  }
}
