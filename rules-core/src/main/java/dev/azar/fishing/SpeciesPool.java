package dev.azar.fishing;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.azar.kernel.Draws;
import dev.azar.kernel.WeightedTable;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The species of one rarity at one island. */
final class SpeciesPool {
  /** Something to average over a shoal's fish. */
  interface FishQuantity {
    double of(SpeciesSizes stock, int grams);
  }

  private static final int MOST_SPELLED_OUT = 4096;

  private final WeightedTable<SpeciesSizes> stocks;

  /**
   * The stock for each roll, since a search costs a cast dearly; empty if the weights are too
   * large.
   */
  private final SpeciesSizes[] byRoll;

  private final double meanCoins;

  SpeciesPool(FishingPack pack, Island island, Rarity rarity, int[] curve) {
    List<Species> members = members(pack, island.id(), rarity);
    double weights = members.stream().mapToLong(Species::weight).sum();
    double worths = members.stream().mapToLong(one -> (long) one.weight() * one.worth()).sum();
    double coinsPerWorth =
        requireNonNull(pack.values().coins().get(rarity))
            * weights
            / worths
            * (island.payPercent() / 100.0);
    this.stocks =
        WeightedTable.of(
            Lists.transform(
                members, one -> new SpeciesSizes(one, curve, coinsPerWorth * one.worth())),
            stock -> stock.species().weight());
    this.byRoll =
        IntStream.range(0, stocks.total() <= MOST_SPELLED_OUT ? stocks.total() : 0)
            .mapToObj(stocks::at)
            .toArray(SpeciesSizes[]::new);
    this.meanCoins = mean(species -> true, (stock, grams) -> (double) stock.coins(grams));
  }

  static ImmutableList<Species> members(FishingPack pack, String island, Rarity rarity) {
    return pack.species().stream()
        .filter(species -> species.rarity() == rarity && species.islands().contains(island))
        .collect(toImmutableList());
  }

  SpeciesSizes draw(Draws draws) {
    return byRoll.length > 0 ? byRoll[draws.below(byRoll.length)] : stocks.draw(draws);
  }

  /** What its fish pay on average, rounding included, before mutation. */
  double meanCoins() {
    return meanCoins;
  }

  /** The mean over every species and size; species that are not counted add 0. */
  double mean(Predicate<Species> counted, FishQuantity measure) {
    double sum = 0;
    for (SpeciesSizes stock : stocks.items()) {
      if (counted.test(stock.species())) {
        for (int size = 0; size < SpeciesSizes.SIZES; size++) {
          sum += stock.species().weight() * measure.of(stock, stock.grams(size));
        }
      }
    }
    return sum / stocks.total() / SpeciesSizes.SIZES;
  }
}
