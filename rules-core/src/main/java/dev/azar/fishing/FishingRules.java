package dev.azar.fishing;

import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.math.LongMath;
import dev.azar.kernel.Faults;
import dev.azar.kernel.InvalidValueException;
import dev.azar.kernel.Names;
import dev.azar.kernel.Step;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Fishing under one pack, compiled once. It is immutable and safe to share.
 *
 * <pre>{@code
 * FishingRules rules = new FishingRules(pack);
 * Angler angler = rules.buyBait(Angler.start(seed), 1, 10).orThrow().state();
 * Step<Angler, Catch> step = rules.spot("driftwood-cove", Gear.of(1, 1)).cast(angler);
 * }</pre>
 */
public final class FishingRules {
  private final FishingPack pack;
  private final ImmutableMap<String, IslandPools> waters;
  private final ImmutableMap<String, Species> species;
  private final ImmutableList<Long> prices;

  /** Prices that count the dial are slow to derive, so an island's wait until they are needed. */
  private final ImmutableMap<String, Supplier<ImmutableList<Long>>> pricesByIsland;

  /** Compiles the pack, and derives the prices of its baits. */
  public FishingRules(FishingPack pack) {
    int[] curve = SpeciesSizes.curve(pack.sizeSkew());
    this.pack = pack;
    this.waters =
        pack.islands().stream()
            .collect(toImmutableMap(Island::id, island -> IslandPools.of(pack, island, curve)));
    this.species = Maps.uniqueIndex(pack.species(), Species::id);
    IslandPools first = waters.values().iterator().next();
    ImmutableList<Long> atFirst = BaitPrices.derive(pack, first);
    this.prices = atFirst;
    this.pricesByIsland =
        ImmutableMap.copyOf(
            Maps.transformValues(
                waters,
                there ->
                    Suppliers.memoize(
                        () ->
                            pack.priceTiming().isEmpty() || there.island().equals(first.island())
                                ? atFirst
                                : BaitPrices.derive(pack, there))));
  }

  /** The pack. */
  public FishingPack pack() {
    return pack;
  }

  /** The species with this id. */
  public Optional<Species> species(String id) {
    return Optional.ofNullable(species.get(id));
  }

  /** The natural odds at any luck. */
  public Odds odds(int luck) {
    return new Odds(pack, luck);
  }

  /**
   * Where casts are made and forecast. Throws {@link InvalidValueException} if the pack has no such
   * island, rod or bait.
   */
  public Spot spot(String island, Gear gear) {
    return new Spot(
        pack, watersOf(island), gear, odds(gear.luck(pack)), baitPrice(island, gear.bait()));
  }

  private IslandPools watersOf(String island) {
    IslandPools there = waters.get(island);
    if (there == null) {
      new Faults()
          .add(
              "island",
              "there is no island \"" + island + "\"." + Names.didYouMean(island, waters.keySet()))
          .throwIfAny();
    }
    return requireNonNull(there);
  }

  /**
   * How hard the dial is for a rod and a fish. A better rod never makes it harder, nor a rarer or
   * heavier fish easier.
   */
  public Difficulty difficulty(int rod, Rarity rarity, int grams) {
    new Faults().range("rod", rod, 1, pack.rods().size()).throwIfAny();
    return Difficulty.of(pack.dial(), pack.rods().get(rod - 1), rarity, grams);
  }

  /**
   * The price of one of a bait at an island. It varies only under {@link FishingPack#priceTiming}.
   */
  public long baitPrice(String island, int bait) {
    new Faults().range("bait", bait, 1, prices.size()).throwIfAny();
    return requireNonNull(pricesByIsland.get(watersOf(island).island().id())).get().get(bait - 1);
  }

  /**
   * The derived price of one of a bait, which counts from 1, at the first island. Bait 1 is free.
   */
  public long baitPrice(int bait) {
    new Faults().range("bait", bait, 1, prices.size()).throwIfAny();
    return prices.get(bait - 1);
  }

  /**
   * Throws {@link InvalidValueException}, naming the rods and baits that conflict, unless each bait
   * pays strictly best on its own rod at every island.
   */
  public void checkPrices() {
    Faults faults = new Faults();
    BaitPrices.check(this, faults);
    faults.throwIfAny();
  }

  /**
   * Buys bait. The refusals are {@code fishing.no-such-bait}, {@code fishing.bad-count} and {@code
   * fishing.too-poor}.
   */
  public Step<Angler, Purchase> buyBait(Angler angler, int bait, int count) {
    if (bait < 1 || bait > prices.size()) {
      return Step.refused(
          "fishing.no-such-bait",
          "There is no bait " + bait + "; they go from 1 to " + prices.size() + ".");
    }
    if (count < 1) {
      return Step.refused("fishing.bad-count", "Buy one bait or more.");
    }
    long cost = LongMath.saturatedMultiply(baitPrice(bait), count);
    if (cost > angler.coins()) {
      return Step.refused(
          "fishing.too-poor",
          "That costs " + cost + " coins, and you have " + angler.coins() + ".");
    }
    return Step.accepted(
        angler.plusCoins(-cost).plusBait(bait, count),
        ImmutableList.of(new Purchase(bait, count, cost)));
  }
}
