package dev.azar.fishing;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import dev.azar.kernel.Draws;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * What a {@link Spot} gives, exactly and with pity included: for designers, for sorting quests by
 * their cost in casts, and for odds that players may be shown.
 *
 * <pre>{@code
 * Forecast forecast = rules.spot("driftwood-cove", Gear.of(3, 3)).forecast();
 * double castsForOne = 1 / forecast.perCastOfSpecies("moonlit-sturgeon");
 * }</pre>
 *
 * <p>Making one costs far more than a cast, so keep it for as long as the spot.
 */
public final class Forecast {
  private final Spot spot;
  private final ImmutableMap<Rarity, Double> shares;

  Forecast(Spot spot, ImmutableMap<Rarity, Double> shares) {
    this.spot = spot;
    this.shares = shares;
  }

  /** The share of fish that are of just this rarity. */
  public double perFish(Rarity rarity) {
    return requireNonNull(shares.get(rarity));
  }

  /** The chance that a cast brings a fish of this rarity or better. */
  public double perCastOrBetter(Rarity rarity) {
    return perCastMean(other -> other.isAtLeast(rarity) ? 1 : 0);
  }

  /** The chance that a cast brings the species with this id; 0 if it does not bite here. */
  public double perCastOfSpecies(String id) {
    return perCast(species -> species.id().equals(id), 0);
  }

  /** The chance that a cast brings a fish of at least this size. */
  public double perCastOfSize(int leastGrams) {
    return perCast(species -> true, leastGrams);
  }

  /** The chance that a cast brings a fish of a wanted species that is of at least this size. */
  public double perCast(Predicate<Species> wanted, int leastGrams) {
    return perCastMean(
        rarity ->
            spot.waters()
                .shoal(rarity)
                .mean(wanted, (stock, grams) -> grams >= leastGrams ? 1 : 0));
  }

  /** The chance that a cast brings the island's treasure. */
  public double perCastOfTreasure() {
    return chance(spot.pack().bites().treasure());
  }

  /** The coins that a cast pays on average, if every fish is landed. */
  public double coinsPerCast() {
    return meanMutation() * perCastMean(rarity -> spot.waters().shoal(rarity).meanCoins());
  }

  /** The coins that a cast pays on average, if this hand must land each fish on the dial. */
  public double coinsPerCast(Hand hand) {
    SpeciesPool.FishQuantity landed = landing(hand);
    return meanMutation()
        * perCastMean(
            rarity ->
                spot.waters()
                    .shoal(rarity)
                    .mean(
                        species -> true,
                        (stock, grams) -> landed.of(stock, grams) * (double) stock.coins(grams)));
  }

  /** The share of fish that this hand lands. */
  public double landedPerFish(Hand hand) {
    SpeciesPool.FishQuantity landed = landing(hand);
    return perCastMean(rarity -> spot.waters().shoal(rarity).mean(species -> true, landed))
        / chance(spot.pack().bites().fish());
  }

  /** The odds to show a player who has these meters. */
  public PostedOdds posted(Meters meters) {
    return PostedOdds.of(this, spot.odds(), spot.pack().bites(), meters);
  }

  /** The coins that a cast pays on average if every fish is landed, less the price of the bait. */
  public double profitPerCast() {
    return coinsPerCast() - (double) spot.baitPrice();
  }

  /**
   * The fewest fish that bring this rarity or better with at least this chance, to a player whose
   * meters start empty. A chance of 1 asks for the worst case. Empty if no number is enough.
   */
  public OptionalLong fishToWait(Rarity rarity, double chance) {
    checkArgument(
        chance > 0 && chance <= 1, "the chance must be above 0 and at most 1, but was %s", chance);
    double natural = chance(spot.odds().orBetter(rarity));
    double unaided =
        natural == 1 ? 1 : Math.ceil(StrictMath.log1p(-chance) / StrictMath.log1p(-natural));
    OptionalInt promised = spot.odds().promisedWithin(rarity, Meters.EMPTY);
    double fish = promised.isPresent() ? Math.min(unaided, promised.getAsInt()) : unaided;
    return Double.isFinite(fish) ? OptionalLong.of((long) fish) : OptionalLong.empty();
  }

  private SpeciesPool.FishQuantity landing(Hand hand) {
    Rod rod = spot.pack().rods().get(spot.gear().rod() - 1);
    DialSettings dial = spot.pack().dial();
    double[][] known = new double[Rarity.ALL.size()][dial.heavySpeed() + 1];
    Arrays.stream(known).forEach(row -> Arrays.fill(row, Double.NaN));
    return (stock, grams) -> {
      Rarity rarity = stock.species().rarity();
      double[] byHeft = known[rarity.ordinal()];
      int heft = Difficulty.heft(dial, grams);
      if (Double.isNaN(byHeft[heft])) {
        byHeft[heft] = hand.outlook(Difficulty.of(dial, rod, rarity, grams)).landed();
      }
      return byHeft[heft];
    };
  }

  private double perCastMean(ToDoubleFunction<Rarity> ofRarity) {
    double sum = 0;
    for (Rarity rarity : Rarity.ALL) {
      sum += perFish(rarity) * ofRarity.applyAsDouble(rarity);
    }
    return sum * chance(spot.pack().bites().fish());
  }

  private double meanMutation() {
    double sum = 0;
    for (Mutation mutation : Mutation.values()) {
      sum += chance(spot.odds().of(mutation)) * spot.pack().values().factor(mutation);
    }
    return sum;
  }

  private static double chance(int ppm) {
    return ppm / (double) Draws.MILLION;
  }
}
