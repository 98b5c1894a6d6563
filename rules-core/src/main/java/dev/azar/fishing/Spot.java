package dev.azar.fishing;

import com.google.common.collect.ImmutableList;
import dev.azar.kernel.Draws;
import dev.azar.kernel.Faults;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;

/**
 * An island fished with some gear: where casts are made. It is immutable and safe to share, and
 * worth keeping for as long as the gear stays the same.
 *
 * <pre>{@code
 * Spot spot = rules.spot("driftwood-cove", Gear.of(1, 1));
 * Step<Angler, Catch> step = spot.cast(angler);
 * }</pre>
 */
public final class Spot {
  private static final Rng.Label BITE = Rng.label("fishing.bite");
  private static final Rng.Label RARITY = Rng.label("fishing.rarity");
  private static final Rng.Label SPECIES = Rng.label("fishing.species");
  private static final Rng.Label SIZE = Rng.label("fishing.size");
  private static final Rng.Label MUTATION = Rng.label("fishing.mutation");
  private static final Catch JUNK = new Catch.Junk();

  private final FishingPack pack;
  private final IslandPools waters;
  private final Gear gear;
  private final Odds odds;
  private final long baitPrice;
  private final Bites bites;
  private final Pity pity;
  private final Values values;
  private final SpeciesPool[] shoals;
  private final Catch treasure;

  Spot(FishingPack pack, IslandPools waters, Gear gear, Odds odds, long baitPrice) {
    this.pack = pack;
    this.waters = waters;
    this.gear = gear;
    this.odds = odds;
    this.baitPrice = baitPrice;
    this.bites = pack.bites();
    this.pity = pack.pity();
    this.values = pack.values();
    this.shoals = waters.shoals().toArray(new SpeciesPool[0]);
    this.treasure = new Catch.Treasure(waters.island().treasure());
  }

  /** The island. */
  public Island island() {
    return waters.island();
  }

  /** The gear. */
  public Gear gear() {
    return gear;
  }

  /** The natural odds that the gear gives. */
  public Odds odds() {
    return odds;
  }

  /**
   * Uses up one bait, lands whatever bites, and pays for it. The one event is the catch. The one
   * refusal is {@code fishing.no-bait}.
   */
  public Step<Angler, Catch> cast(Angler angler) {
    return roll(angler, true);
  }

  /**
   * A {@link #cast} that pays nothing yet, for a host that has the player fight for the fish, and
   * adds its coins if they land it. The meters move now, or losing on purpose would re-roll a pity
   * fish.
   */
  public Step<Angler, Catch> hook(Angler angler) {
    return roll(angler, false);
  }

  /** The exact rates in the long run, pity included. */
  public Forecast forecast() {
    return new Forecast(this, RarityRates.of(pack, odds).longRun());
  }

  /** The exact rates over so many casts, 1 to a billion, by a player whose meters start empty. */
  public Forecast forecast(long casts) {
    new Faults().range("casts", casts, 1, 1_000_000_000).throwIfAny();
    return new Forecast(this, RarityRates.of(pack, odds).over(casts, bites.fish()));
  }

  FishingPack pack() {
    return pack;
  }

  IslandPools waters() {
    return waters;
  }

  /** What one of the gear's bait costs here. */
  public long baitPrice() {
    return baitPrice;
  }

  private Step<Angler, Catch> roll(Angler angler, boolean pays) {
    if (angler.bait().count(gear.bait()) <= 0) {
      return noBait();
    }
    Rng rolls = angler.rng().fork(angler.casts());
    int bite = million(rolls, BITE);
    if (bite >= bites.fish()) {
      return spent(
          angler, angler.meters(), 0, bite < bites.fish() + bites.treasure() ? treasure : JUNK);
    }
    int natural = odds.rankAt(million(rolls, RARITY));
    if (!pity.enabled()) {
      return hooked(angler, angler.meters(), fish(shoals[natural], false, rolls), pays);
    }
    Meters charged = odds.charged(angler.meters());
    int rank = Math.max(natural, charged.owedRank(pity.full()));
    return hooked(
        angler, charged.emptiedUpTo(rank), fish(shoals[rank], rank > natural, rolls), pays);
  }

  private Step<Angler, Catch> hooked(Angler angler, Meters meters, Catch.Fish fish, boolean pays) {
    return spent(angler, meters, pays ? fish.coins() : 0, fish);
  }

  private Step<Angler, Catch> spent(Angler angler, Meters meters, long earned, Catch caught) {
    BaitBox bait = angler.bait().plus(gear.bait(), -1);
    // Parts first: an object whose arguments are ready is built without being zeroed.
    Angler after =
        Angler.of(angler.casts() + 1, angler.coins() + earned, bait, meters, angler.rng());
    ImmutableList<Catch> events = ImmutableList.of(caught);
    return new Step.Accepted<>(after, events);
  }

  private Catch.Fish fish(SpeciesPool shoal, boolean byPity, Rng rolls) {
    SpeciesSizes stock = shoal.draw(rolls.fork(SPECIES).draws());
    int grams = stock.grams(rolls.fork(SIZE).draws().below(SpeciesSizes.SIZES));
    Mutation mutation = odds.mutationAt(million(rolls, MUTATION));
    long coins = stock.coins(grams) * values.factor(mutation);
    String species = stock.species().id();
    Rarity rarity = stock.species().rarity();
    return new Catch.Fish(species, rarity, grams, mutation, coins, byPity);
  }

  private Step<Angler, Catch> noBait() {
    return Step.refused(
        "fishing.no-bait",
        "You have no " + pack.baits().get(gear.bait() - 1).name() + " to cast with.");
  }

  private static int million(Rng rolls, Rng.Label purpose) {
    return rolls.fork(purpose).draws().below(Draws.MILLION);
  }
}
