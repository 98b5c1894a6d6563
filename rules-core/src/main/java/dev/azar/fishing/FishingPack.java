package dev.azar.fishing;

import com.google.common.collect.ImmutableList;
import java.util.Optional;
import java.util.OptionalInt;
import org.immutables.value.Value;

/** Every number and name of fishing that a designer might change. */
@Value.Immutable
public interface FishingPack {
  /** The rods, worst first. */
  ImmutableList<Rod> rods();

  /** The baits, worst first: one for each rod. */
  ImmutableList<Bait> baits();

  /** What a boat and friends add to luck. */
  Bonuses bonuses();

  /** How often junk and treasure bite. */
  Bites bites();

  /** The odds of each rarity, by rising luck. */
  ImmutableList<RarityRung> rarityLadder();

  /** The odds of each mutation, by rising luck. */
  ImmutableList<MutationRung> mutationLadder();

  /** The pity meters. */
  Pity pity();

  /** What fish pay. */
  Values values();

  /** How much rarer large fish are: a size is an even roll to this power. 1 makes all as likely. */
  int sizeSkew();

  /** The dial. */
  DialSettings dial();

  /**
   * The skill that bait is priced for: a timing on the dial, in milliseconds, as in {@link
   * Hand#withTiming}. Each island then has its own prices. If empty, all have the first island's,
   * which take every fish as landed.
   */
  @Value.Default
  default OptionalInt priceTiming() {
    return OptionalInt.empty();
  }

  /** The islands. */
  ImmutableList<Island> islands();

  /** The species. */
  ImmutableList<Species> species();

  /** The name of the species that a catch holds by its id, as {@code Game.nameOf} gives it. */
  default Optional<String> nameOf(String field, String id) {
    return field.equals("species")
        ? species().stream().filter(each -> each.id().equals(id)).findFirst().map(Species::name)
        : Optional.empty();
  }

  /** Checks the pack as it is built. */
  @Value.Check
  default void check() {
    FishingChecks.check(this);
  }

  /** Builds a pack; {@code from(pack)} starts from another. */
  final class Builder extends ImmutableFishingPack.Builder {
    /** Starts with nothing set. */
    public Builder() {}
  }
}
