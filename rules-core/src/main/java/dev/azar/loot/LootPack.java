package dev.azar.loot;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.internal.MostEntries;
import org.immutables.value.Value;

/** A drop table or a banner: its tiers, their pity and their items. */
@Value.Immutable
public interface LootPack {
  /** The price of one pull. */
  @Value.Default
  default int cost() {
    return 1;
  }

  /** Whether a drop also empties the counters of the tiers below it. */
  @Value.Default
  default boolean betterResets() {
    return false;
  }

  /** The tiers, the best first. The last takes what the others leave. */
  @MostEntries(LootChecks.MOST_TIERS)
  ImmutableList<Tier> tiers();

  /** The items. A tier may have none. */
  @Value.Default
  @MostEntries(LootChecks.MOST_ITEMS)
  default ImmutableList<Item> items() {
    return ImmutableList.of();
  }

  /** Checks that the chances fit in 100%, and that the items fit their tiers. */
  @Value.Check
  default void check() {
    LootChecks.check(this);
  }

  /** Builds a pack; {@code from(pack)} starts from another. */
  final class Builder extends ImmutableLootPack.Builder {
    /** Starts with nothing set. */
    public Builder() {}
  }
}
